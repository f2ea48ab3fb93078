import { Color, Destroy, Instantiate, KeyCode, MonoBehaviour, Rect } from 'playerloop';
import {
  Button,
  CanvasGroup,
  Dropdown,
  EventTrigger,
  EventTriggerType,
  GUI,
  GUILayout,
  GUIStyle,
  Image,
  InputField,
  RectMask2D,
  Slider,
  Text,
  TextMeshProUGUI,
  TMP_Dropdown,
  TMP_InputField,
  Toggle,
  ToggleGroup,
} from 'playerloop/components';
import { describe, expect, test } from 'vitest';
import { add, child, createUi, parts } from '../support.js';

function heardFrom(event) {
  const heard = [];
  event.AddListener((value) => heard.push(value ?? 'click'));
  return heard;
}

describe('a button', () => {
  test('is clicked by a press and a release on it, or on its label', () => {
    const { canvas, events, click, down, moveTo, up } = createUi();
    const button = child(canvas, {}, Image, Button);
    child(button, { sizeDelta: [300, 10] }, Text);
    const heard = heardFrom(button.onClick);
    click(10, 10);
    expect([heard.length, events.IsPointerOverGameObject()]).toEqual([0, false]);
    click(400, 340);
    click(540, 300);
    expect([heard.length, events.IsPointerOverGameObject(), events.currentSelectedGameObject]).toEqual([
      2,
      true,
      button.gameObject,
    ]);
    down();
    moveTo(10, 10);
    up();
    expect(heard.length).toBe(2);
  });

  test.each([
    ['not interactable', (button) => Object.assign(button, { interactable: false })],
    [
      'in a locked group',
      (button) => Object.assign(button.gameObject.AddComponent(CanvasGroup), { interactable: false }),
    ],
    ['covered', (button) => child(button.transform.parent, {}, Image)],
    [
      'masked',
      (button) =>
        button.transform.SetParent(child(button.transform.parent, { sizeDelta: [5, 5] }, RectMask2D).transform),
    ],
  ])('does nothing when it is %s', (_, block) => {
    const { canvas, click } = createUi();
    const button = child(canvas, {}, Image, Button);
    const heard = heardFrom(button.onClick);
    block(button);
    click(420, 320);
    expect(heard).toEqual([]);
  });

  test('takes the Submit button, which Space is too, while it is selected', () => {
    const { canvas, act } = createUi();
    const button = child(canvas, {}, Image, Button);
    const heard = heardFrom(button.onClick);
    button.Select();
    act((input) => input.press(KeyCode.Space));
    expect(heard).toEqual(['click']);
  });

  test("takes Return while selected, and a clone's persistent listener aims at the clone", () => {
    const { canvas, act } = createUi();
    const button = child(canvas, {}, Image, Button);
    button.onClick.addPersistentListener(button.gameObject, 'SetActive', false);
    const clone = Instantiate(button, canvas.transform);
    clone.Select();
    act((input) => input.press(KeyCode.Return));
    expect([button.gameObject.activeSelf, clone.gameObject.activeSelf]).toEqual([true, false]);
  });
});

test("a script hears of a drag in Unity's order, and one that throws stops nothing", () => {
  const { world, canvas, down, moveTo, up } = createUi();
  const heard = [];
  class Card extends MonoBehaviour {
    OnPointerEnter() {
      throw new Error('ouch');
    }
  }
  for (const name of ['PointerDown', 'BeginDrag', 'Drag', 'PointerUp', 'EndDrag', 'PointerExit'])
    Card.prototype[`On${name}`] = () => heard.push(name);
  child(canvas, {}, Image, Card);
  moveTo(400, 300);
  down();
  for (const x of [403, 420, 600]) moveTo(x, 300);
  up();
  world.expectLogs(/ouch/);
  expect(heard).toEqual(['PointerDown', 'BeginDrag', 'Drag', 'PointerExit', 'Drag', 'PointerUp', 'EndDrag']);
});

test('a group keeps one toggle on', () => {
  const { canvas, click } = createUi();
  const group = add(ToggleGroup);
  const [a, b] = [-100, 100].map((x) =>
    Object.assign(child(canvas, { anchoredPosition: [x, 0] }, Image, Toggle), { group }),
  );
  const heard = heardFrom(a.onValueChanged);
  for (const x of [300, 500, 500]) click(x, 300);
  expect([a.isOn, b.isOn, heard]).toEqual([false, true, [true, false]]);
});

describe('a group of toggles', () => {
  function createGroup(...values) {
    const { world, canvas } = createUi();
    const group = add(ToggleGroup);
    const toggles = values.map((isOn) => Object.assign(child(canvas, {}, Toggle), { isOn, group }));
    return { world, group, toggles, states: () => toggles.map(({ isOn }) => isOn) };
  }

  test('switches the others off when one that is on joins, is activated or is copied', () => {
    const { toggles, states } = createGroup(true, true);
    expect(states()).toEqual([false, true]);
    const heard = heardFrom(toggles[1].onValueChanged);
    toggles[0].gameObject.SetActive(false);
    toggles[0].isOn = true;
    expect(states()).toEqual([true, true]);
    toggles[0].gameObject.SetActive(true);
    expect([states(), heard]).toEqual([[true, false], [false]]);
    expect([Instantiate(toggles[0]).isOn, states()]).toEqual([true, [false, false]]);
  });

  test('starts with none on, and switches its first on when asked, or when the one that is on is destroyed', () => {
    const { world, group, toggles, states } = createGroup(false, false);
    world.run();
    expect(states()).toEqual([false, false]);
    group.EnsureValidState();
    expect(states()).toEqual([true, false]);
    Destroy(toggles[0].gameObject);
    world.run();
    expect(group.ActiveToggles()).toEqual([toggles[1]]);
  });

  test('with allowSwitchOff, leaves them all off, and forgets one that leaves', () => {
    const { world, group, toggles, states } = createGroup(false, false);
    group.allowSwitchOff = true;
    group.EnsureValidState();
    world.run();
    expect(states()).toEqual([false, false]);
    Object.assign(toggles[0], { isOn: true, group: null });
    toggles[1].isOn = true;
    expect(states()).toEqual([true, true]);
  });
});

test('a field that is hidden loses the keyboard', () => {
  const field = child(createUi().canvas, {}, InputField);
  const heard = heardFrom(field.onEndEdit);
  field.text = 'half';
  field.ActivateInputField();
  field.gameObject.SetActive(false);
  expect([field.isFocused, heard]).toEqual([false, ['half']]);
});

test("TextMeshPro's controls are no kind of the plain ones, and a dropdown takes only numbers", () => {
  const { canvas } = createUi();
  const dropdown = child(canvas, {}, TMP_Dropdown);
  expect([dropdown.GetComponent(Dropdown), child(canvas, {}, TMP_InputField).GetComponent(InputField)]).toEqual([
    null,
    null,
  ]);
  expect(() => dropdown.SetValueWithoutNotify('1')).toThrow(/TMP_Dropdown.*Give it a number/);
});

test('a copy of a style has all of its looks, and shares none', () => {
  const style = new GUIStyle();
  style.hover.textColor = Color.red;
  style.padding.left = 3;
  const copy = new GUIStyle(style);
  expect(copy).toEqual(style);
  copy.padding.left = copy.hover.textColor.r = 0;
  expect([style.padding.left, style.hover.textColor.r]).toEqual([3, 1]);
});

test('a slider clamps, rounds, follows the pointer and moves its fill', () => {
  const { canvas, click } = createUi();
  const slider = child(canvas, {}, Image, Slider);
  Object.assign(slider, { maxValue: 10, wholeNumbers: true, fillRect: child(slider) });
  const heard = heardFrom(slider.onValueChanged);
  slider.value = 99;
  slider.value = 10;
  click(382, 300);
  expect([heard, slider.fillRect.anchorMax.x]).toEqual([[10, 3], Math.fround(0.3)]);
});

test('a slider that is still asleep takes its value before its limits', () => {
  const { canvas } = createUi();
  const object = child(canvas).gameObject;
  object.SetActive(false);
  const slider = Object.assign(object.AddComponent(Slider), { value: 50, maxValue: 100 });
  object.SetActive(true);
  expect(slider.value).toBe(50);
});

test('an input field takes what its content type allows, until Return', () => {
  const { canvas, click, act } = createUi();
  const field = child(canvas, {}, Image, InputField);
  Object.assign(field, { textComponent: child(field, {}, Text), contentType: InputField.ContentType.IntegerNumber });
  const heard = heardFrom(field.onEndEdit);
  click(400, 300);
  act((input) => input.type('-1x23\b'));
  act((input) => input.press(KeyCode.Return));
  act((input) => input.type('9'));
  expect([field.textComponent.text, heard]).toEqual(['-12', ['-12']]);
});

test('a dropdown shows its choice, and goes round', () => {
  const { canvas, click } = createUi();
  const dropdown = child(canvas, {}, Image, Dropdown);
  dropdown.captionText = child(dropdown, {}, Text);
  dropdown.AddOptions(['easy', 'hard']);
  dropdown.value = 7;
  expect(dropdown.captionText.text).toBe('hard');
  click(400, 300);
  expect(dropdown.captionText.text).toBe('easy');
});

test('SetText fills in numbers, and a fade takes its time', () => {
  const { world, canvas } = createUi();
  const text = child(canvas, {}, TextMeshProUGUI);
  text.SetText('{0} {1:2} {0:00}', 7, 1.234);
  text.CrossFadeAlpha(0, 0.2, false);
  world.run(6);
  expect(text.text).toBe('7 1.23 07');
  expect(text.canvasRenderer.GetAlpha()).toBeCloseTo(0.45, 0.5);
});

describe('the immediate-mode GUI', () => {
  function drawWith(onGui) {
    const ui = createUi();
    ui.world.drawing.enabled = true;
    add(
      class extends MonoBehaviour {
        OnGUI = onGui;
      },
    );
    ui.world.run();
    return ui;
  }

  test('a button is true once for each click, counted from the top', () => {
    let clicks = 0;
    const { world, click } = drawWith(() => {
      if (GUI.Button(new Rect(10, 10, 100, 20), 'Go')) clicks++;
    });
    click(50, 20);
    click(50, 580);
    world.run(3);
    expect([clicks, GUI.controls.map(({ kind, text }) => `${kind} ${text}`)]).toEqual([1, ['button Go']]);
  });

  test('GUILayout stacks rows within an area', () => {
    drawWith(() => {
      GUILayout.BeginArea(new Rect(100, 50, 200, 300));
      GUILayout.Label('title', GUILayout.Height(20));
      GUILayout.BeginHorizontal();
      for (const name of 'ab') GUILayout.Button(name, GUILayout.Width(30), GUILayout.Height(10));
      GUILayout.EndHorizontal();
      GUILayout.Box('end', GUILayout.Height(5));
      GUILayout.EndArea();
    });
    expect(GUI.controls.map(({ rect }) => parts(rect))).toEqual([
      [100, 50, 200, 20],
      [100, 74, 30, 10],
      [134, 74, 30, 10],
      [100, 88, 200, 5],
    ]);
  });
});

test("an EventTrigger raises the entries for each event, and a copy's entries are its own", () => {
  const { canvas, click } = createUi();
  const trigger = child(canvas, {}, Image, EventTrigger);
  const heard = [];
  for (const name of ['PointerUp', 'PointerDown', 'Drag']) {
    const entry = Object.assign(new EventTrigger.Entry(), { eventID: EventTriggerType[name] });
    entry.callback.AddListener(({ position }) => heard.push(`${name} ${position.x}`));
    trigger.triggers.push(entry);
  }
  const copy = Instantiate(trigger);
  copy.triggers[0].eventID = EventTriggerType.Cancel;
  copy.triggers.pop();
  click(400, 300);
  expect(heard).toEqual(['PointerDown 400', 'PointerUp 400']);
  expect([trigger.triggers.length, copy.triggers.length]).toEqual([3, 2]);
});
