import * as playerloop from 'playerloop';
import { expect, test } from 'vitest';
import { mappingOf } from '../../../packages/csharp/src/analysis/api-mapping.js';
import { floatStructs } from '../../../packages/csharp/src/lower/floats.js';
import { bind, keywordOf } from '../../../packages/csharp/src/semantics/index.js';
import { compile } from '../compile.js';
import { logsOf } from '../logs-of.js';

const { Bounds, Color, Keyframe, Matrix4x4, Plane, Quaternion, RandomStream, Ray, Ray2D, Rect } = playerloop;
const { Vector2, Vector3, Vector4, World } = playerloop;
const structs = { ...playerloop };

test.for([
  ['timer += Time.deltaTime;', 'this.timer = float(this.timer + float(Time.deltaTime));'],
  ['timer = speed * 2 + timer / 4;', 'this.timer = float(this.speed * 2 + this.timer / 4);'],
  [
    'timer = Mathf.Max(-speed, transform.position.x);',
    'this.timer = Mathf.Max(-this.speed, this.transform.position.x);',
  ],
  ['timer = 1f / 60f;', 'this.timer = float(1 / 60);'],
  [
    'transform.position = new Vector3(0.1f, speed * 2, 0) * Time.deltaTime;',
    'new Vector3(0.1, this.speed * 2, 0).mul(Time.deltaTime)',
  ],
  ['Invoke("Update", 0.1f);', "this.Invoke('Update', 0.1);"],
  ['if (speed - timer > 0) timer = 0.5f;', 'if (this.speed - this.timer > 0) this.timer = 0.5;'],
])('only what may not be a float is rounded: %s', ([statement, output]) => {
  const { text } = compile(`using UnityEngine;
    class Probe : MonoBehaviour { float timer, speed; void Update() { ${statement} } }`);
  expect(text).toContain(output);
});

test('an expression is rounded once, and with float32 at each step', async () => {
  const source = 'class Probe : MonoBehaviour { float big = 16777216; void Start() { print(big + 1 - big); } }';
  expect(await logsOf(source)).toEqual(['1']);
  expect(await logsOf(source, 1, { float32: true })).toEqual(['0']);
});

test('what the engine computes in doubles arrives as a float', async () => {
  const source = `[Serializable] class Save { public float rate; public float[] rates; public double exact; }
  class Probe : MonoBehaviour {
    float speed;
    static bool IsFloat(float x) => new Vector2(x, 0).x == x;
    IEnumerator Start() {
      yield return null;
      float start = Time.time;
      var v = Vector2.zero;
      Mathf.SmoothDamp(0, 1, ref speed, 0.3f);
      Mathf.SmoothDamp(0, 1, ref v.x, 0.3f);
      print($"{Time.time - start == 0} {speed > 0 && IsFloat(speed)} {v.x == speed} {IsFloat(Mathf.PI)} {IsFloat(Random.value)}");
      Time.timeScale = 0.3f;
      print($"{Time.timeScale == 0.3f} {Mathf.CeilToInt(1.1f * 100)} {Mathf.FloorToInt(Time.timeScale * 10)}");
      var save = JsonUtility.FromJson<Save>(@"{""rate"":0.1,""rates"":[0.7],""exact"":0.1}");
      print($"{save.rate == 0.1f} {save.rates[0] == 0.7f} {save.exact == 0.1} {JsonUtility.ToJson(save)}");
    }
  }`;
  expect(await logsOf(source, 2)).toEqual([
    'True True True True True',
    'True 110 3',
    'True True True {"rate":0.1,"rates":[0.7],"exact":0.1}',
  ]);
});

test("Unity's structs round the floats that they take and give, as the migrator assumes", () => {
  const samplesFrom = (random, round) => {
    const next = () => 0.05 + 0.9 * random.value + 1e-9;
    const samples = {
      Single: () => round(next()),
      Int32: () => 1,
      Boolean: () => true,
      Vector2: () => new Vector2(next(), next()),
      Vector3: () => new Vector3(next(), next(), next()),
      Vector4: () => new Vector4(next(), next(), next(), next()),
      Color: () => new Color(next(), next(), next(), next()),
      Rect: () => new Rect(next(), next(), next(), next()),
      Keyframe: () => new Keyframe(next(), next(), next(), next()),
      Quaternion: () => Quaternion.Euler(90 * next(), 90 * next(), 90 * next()),
      Matrix4x4: () => Matrix4x4.TRS(samples.Vector3(), samples.Quaternion(), samples.Vector3()),
      Bounds: () => new Bounds(samples.Vector3(), samples.Vector3()),
      Plane: () => new Plane(samples.Vector3(), next()),
      Ray: () => new Ray(samples.Vector3(), samples.Vector3()),
      Ray2D: () => new Ray2D(samples.Vector2(), samples.Vector2()),
    };
    return samples;
  };
  const outcomeOf = (member, seed, round) => {
    const samples = samplesFrom(new RandomStream(seed), round);
    const { name = member.name } = mappingOf(member);
    const type = structs[member.container.name];
    const args = member.parameters.map(({ type, refKind }) =>
      refKind && type.symbol.keyword ? { value: 0 } : samples[type.symbol.name](),
    );
    if (member.name === '.ctor') return { result: new type(...args) };
    const self = member.name.startsWith('op_') ? args.shift() : member.isStatic ? type : samples[type.name]();
    if (member.kind === 'method') return { result: self[name](...args), self, boxes: args.map((each) => each.value) };
    return { result: self[name], self };
  };
  const isFloat = ({ type }) => keywordOf(type) === 'float';
  const isCallable = (member) =>
    member.parameters?.every(({ type }) => type.symbol?.name in samplesFrom()) &&
    member.name !== 'this[]' &&
    !(member.name.startsWith('op_') && isFloat(member.parameters[0])) &&
    /^(member|constructor)$/.test(mappingOf(member).form);
  const members = bind([])
    .apiTypes.filter(({ fullName }) => floatStructs.test(fullName))
    .flatMap(({ members }) => members)
    .filter((member) => isCallable(member) && [member, ...member.parameters].some(isFloat));
  const world = new World();
  const faults = members.filter((member) =>
    [1, 2, 3, 4, 5, 6, 7, 8].some((seed) => {
      const [wide, exact] = [(x) => x, Math.fround].map((round) => outcomeOf(member, seed, round));
      const isWide = (value) => typeof value === 'number' && !Object.is(Math.fround(value), value);
      return [wide.result, ...(wide.boxes ?? [])].some(isWide) || JSON.stringify(wide) !== JSON.stringify(exact);
    }),
  );
  world.dispose();
  expect(members.length).toBeGreaterThan(100);
  expect(faults.map(({ container, name }) => `${container.name}.${name}`)).toEqual([]);
});
