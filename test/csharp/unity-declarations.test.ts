// Members that are lists, are virtual or have operators in Unity are so here.
import { World } from 'playerloop';
import { Dropdown } from 'playerloop/components';
import { expect, onTestFinished, test } from 'vitest';
import { compile, load, typeErrorsOf } from './compile.js';

const namespaces =
  'System System.Collections.Generic System.Threading TMPro UnityEngine UnityEngine.EventSystems UnityEngine.Tilemaps UnityEngine.UI';
const usings = namespaces.replace(/\S+/g, 'using $&;');
const compiled = {};

/** What the statements return. `Add<T>()` makes an object with that component. */
async function resultOf(name, statements, declarations = '') {
  const add = 'static T Add<T>() where T : Component => new GameObject().AddComponent<T>();';
  compiled[name] = compile(
    `${usings} ${declarations} class Probe { ${add} public static object Run() { ${statements} } }`,
  );
  expect(compiled[name].errors).toEqual([]);
  const { Probe } = await load(compiled[name]);
  const world = new World();
  onTestFinished(() => world.dispose());
  return Probe.Run();
}

test.for(['Dropdown', 'TMP_Dropdown'])(
  'the options of a %s are a List, and one that is assigned is kept',
  async (type) => {
    const statements = `var menu = Add<${type}>();
    var mine = new List<${type}.OptionData>();
    menu.options = mine;
    mine.InsertRange(0, new[] { new ${type}.OptionData("low"), new ${type}.OptionData("high") });
    menu.options.Sort((a, b) => string.CompareOrdinal(a.text, b.text));
    menu.value = menu.options.FindIndex(each => each.text == "low");
    var copy = UnityEngine.Object.Instantiate(menu);
    copy.options.RemoveAll(each => each.text == "high");
    return $"{menu.value} {menu.options == mine} {mine.Count} {copy.options.Count}";`;
    expect(await resultOf(type, statements)).toBe('1 True 2 1');
  },
);

test("a Dropdown's array and its List are the same choices", async () => {
  const menu = await resultOf(
    'array',
    'var menu = Add<Dropdown>(); menu.options.Add(new Dropdown.OptionData("a")); return menu;',
  );
  menu.options.push(new Dropdown.OptionData('b'));
  expect([...menu.optionList].map(({ text }) => text)).toEqual(['a', 'b']);
  expect(() => Object.assign(menu, { optionList: [] })).toThrow(/a List/);
});

test('the triggers of an EventTrigger are a List', async () => {
  const statements = `var trigger = Add<EventTrigger>();
    var calls = 0;
    trigger.triggers.AddRange(new[] { new EventTrigger.Entry { eventID = EventTriggerType.Submit } });
    trigger.triggers.Find(each => each.eventID == EventTriggerType.Submit).callback.AddListener(_ => calls++);
    trigger.OnSubmit(null);
    return calls;`;
  expect(await resultOf('triggers', statements)).toBe(1);
});

test.for([
  ['Image', 'Color', 'color', 'Color.red'],
  ['Image', 'bool', 'raycastTarget', 'false'],
  ['Image', 'Material', 'material', 'null'],
  ['Text', 'string', 'text', '"a"'],
  ['TextMeshProUGUI', 'string', 'text', '"a"'],
  ['Slider', 'float', 'value', '0.5f'],
  ['LayoutElement', 'float', 'preferredWidth', '3f'],
])('%s: an override of %s %s is called, and reaches its base', async ([base, type, name, value]) => {
  const declaration = `class Counting : ${base} {
    public int changes;
    public override ${type} ${name} { get => base.${name}; set { changes++; base.${name} = value; } }
  }`;
  const statements = `var it = Add<Counting>(); it.changes = 0; ${base} plain = it; plain.${name} = ${value};
    return $"{it.changes} {plain.${name} == ${value}}";`;
  expect(await resultOf(`${base}-${name}`, statements, declaration)).toBe('1 True');
});

test('a Tilemap converts to ITilemap', async () => {
  const statements = `var map = Add<Tilemap>(); map.SetTile(Vector3Int.one, ScriptableObject.CreateInstance<Tile>());
    ITilemap view = map; return view.GetTile(Vector3Int.one) != null;`;
  expect(await resultOf('tilemap', statements)).toBe(true);
});

test('colour blocks compare by value', async () => {
  const statements = `var a = ColorBlock.defaultColorBlock; var b = a; var same = a == b; b.pressedColor = Color.red; return $"{same} {a != b}";`;
  expect(await resultOf('colors', statements)).toBe('True True');
});

test('cancellation tokens compare by their source, and a default registration can be disposed of', async () => {
  const statements = `CancellationToken none = default; var source = new CancellationTokenSource();
    CancellationTokenRegistration unused = default; unused.Dispose();
    return $"{none == CancellationToken.None} {source.Token == source.Token} {source.Token != none} {new CancellationToken(true) != none}";`;
  expect(await resultOf('tokens', statements)).toBe('True True True True');
});

test("the engine's exceptions keep their class when they are caught as Exception", async () => {
  const statements = `try { new CancellationToken(true).ThrowIfCancellationRequested(); return null; }
    catch (Exception e) { return $"{e is OperationCanceledException} {e.GetType().Name} {e.Message}"; }`;
  expect(await resultOf('caught', statements)).toBe('True OperationCanceledException The operation was canceled.');
});

test("the engine's exceptions have .NET's members before they are caught", async () => {
  expect(await resultOf('made', 'Exception e = new OperationCanceledException("stop"); return e.Message;')).toBe(
    'stop',
  );
});

test('all of these type-check', () => {
  expect(Object.keys(compiled).length).toBeGreaterThan(0);
  expect(typeErrorsOf(compiled)).toEqual([]);
});
