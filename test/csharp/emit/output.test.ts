// How the output reads.
import { describe, expect, test } from 'vitest';
import { compile, load, typeErrorsOf } from '../compile.js';

const script = (members) =>
  compile(`using UnityEngine; using System.Collections.Generic;\nclass A : MonoBehaviour {\n${members}\n}`);
const clonesIn = (members) => script(members).text.match(/\.clone\(\)/g)?.length ?? 0;

test('a script keeps its names, order, comments and blank lines', () => {
  const source = `// Moves things.
using UnityEngine;

namespace Game
{
    /// <summary>
    /// Flies at a constant <see cref="velocity"/>.
    /// </summary>
    public class Mover : MonoBehaviour
    {
        #region Settings
        public Vector3 velocity = new Vector3(0, 5, 0); // per second
        [SerializeField] private int lives = 0x10;
        #endregion

        void Update()
        {
            /* once a frame */
            transform.position += velocity * Time.deltaTime;

            if (lives > 0) Debug.Log("lives: " + lives);
            // nothing more
        }
    }
}
`;
  expect(compile(source).text).toBe(`// Moves things.

import { Debug, MonoBehaviour, Time, Vector3 } from 'playerloop';

/** Flies at a constant \`velocity\`. */
export class Mover extends MonoBehaviour {
  static serializedFields = ['velocity', 'lives'];

  // #region Settings
  velocity = new Vector3(0, 5, 0); // per second
  private lives = 0x10;

  // #endregion

  private Update(): void {
    /* once a frame */
    this.transform.position = this.transform.position.add(this.velocity.mul(Time.deltaTime));

    if (this.lives > 0) Debug.Log(\`lives: \${this.lives}\`);
    // nothing more
  }
}
`);
});

describe('a struct is cloned only where sharing could be seen', () => {
  test.for([
    [0, 'Vector3 a, b; void F() { a = b; var c = a + b; G(c); b = transform.position; } void G(Vector3 v) { a = v; }'],
    [0, 'Vector3 a; void F() { var v = new Vector3(); v.x = 1; a = v; transform.position = v; }'],
    [0, 'Vector3 F() { var v = Vector3.zero; v.x = 1; return v; }'],
    [1, 'Vector3 a; void F() { var v = a; v.x = 1; transform.position = v; }'],
    [1, 'List<Vector3> all; void F() { var v = Vector3.zero; while (v.x < 3) { v.x++; all.Add(v); } }'],
    [1, 'Vector3 a, b; void F() { a.y = 0; b = a; transform.position = a; }'],
  ])('%i in %s', ([count, members]) => expect(clonesIn(members)).toBe(count));
});

test('loops over arrays and plain counters have no checks, and other integers do', () => {
  const { text } = script(
    'int count; int F(int[] all, int k) { for (int i = 0; i < all.Length; i++) if (all[i] > i + 1) count++; return all[k] + k; }',
  );
  expect(text).toContain('if (all[i] > i + 1) this.count++;');
  expect(text).toContain('return (at(all, k) + k) | 0;');
});

describe('what cannot be translated', () => {
  const source = `using UnityEngine; using UnityEngine.AI;
class A {
  Mystery agent;
  public int count = Missing.Value;
  public static int Safe() => 1;
  public static int Half(bool reach) {
    int before = 2;
    if (reach)
      Missing.Call(before,
        "*/ text");
    return before;
  }
  void Use() { var speed = agent.speed; int twice = speed * 2; }
  unsafe void Point(int* p) { *p = 1; }
  void Broken() { int x = ; }
}`;

  test('costs one statement, keeps its C#, and throws with its place', async () => {
    const program = compile(source);
    expect(program.text).toContain('      // Missing.Call(before,\n      //   "*/ text");\n');
    const { A } = await load(program);
    expect([A.Safe(), A.Half(false)]).toEqual([1, 2]);
    expect(() => A.Half(true)).toThrow(/Script\.cs:9 was not translated\. Missing is declared neither/);
    expect(() => new A().count).toThrow(/Script\.cs:4 was not translated/);
    expect(typeErrorsOf({ program })).toEqual([]);
  });

  test('is listed with its line and a remedy', () => {
    const { errors } = compile(source);
    expect(errors.map(({ line, code }) => `${line} ${code}`).sort()).toEqual(
      [
        '13 missing-api',
        '13 missing-api',
        '14 unsupported-language',
        '15 syntax',
        '4 missing-api',
        '9 missing-api',
      ].sort(),
    );
    expect(errors.filter(({ remedy }) => !remedy)).toEqual([]);
  });

  test('in a base class or an interface leaves the class in place', async () => {
    const program = compile(`class Pool<T> { public T item; } interface IHandler<T> { void On(T it); }
      class Ghosts : Pool<Ghost> { }
      class Hud : IHandler<Ghost>, IHandler<int> { public void On(Ghost it) { } public void On(int it) { } public int lives = 3; }`);
    const { Ghosts, Hud } = await load(program);
    expect(program.errors.map(({ line }) => line)).toEqual([2, 3]);
    expect(() => new Ghosts()).toThrow(/Script\.cs:2 was not translated\. Ghost is declared neither/);
    expect(new Hud().lives).toBe(3);
  });

  test('is not hidden by a catch', async () => {
    const { A } = await load(compile('class A { public static void F() { try { Missing.Call(); } catch { } } }'));
    expect(A.F).toThrow(/was not translated/);
  });
});

test("users' text stays text", async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it must not become one
  const text = '`${process.exit(1)}` \\ \' " */ </script> \u2028 \ud800';
  const literal = JSON.stringify(text).replace('\u2028', '\\u2028');
  const program = compile(`class A {
    // @ts-nocheck \u202e */ throw 1;
    /** a \\u002a/ throw 2; */
    /// <summary>*/ throw 3; /*</summary>
    public static string F(int n) => ${literal} + n + "$" + "{n}";
  }`);
  expect((await load(program)).A.F(1)).toBe(`${text}1$\{n}`);
  expect(program.text).not.toContain('@ts-nocheck');
});
