/*
 * Writes a random program from a seed. It mixes what the compiler is good at with what could trip it: aliases, changes
 * in place, effects inside expressions, values of the wrong type, overrides, closures, exceptions and destroyed objects.
 */

const imports = `import { DestroyImmediate, GameObject, isAlive, Mathf, MonoBehaviour, Quaternion, Random, Space, Time,
  Vector2, Vector3, Color, Bounds, f32, vec3 } from 'playerloop';`;

const support = `
export const trace = [];
export const kept = [];
let ticks = 0;
const show = (value) => Object.is(value, -0) ? '-0' : value === null || typeof value !== 'object' ? String(value)
  : value.constructor.name + '(' + Object.keys(value).filter((key) => key[0] !== '$').map((key) => show(value[key])) + ')';
export function see(...values) { trace.push(values.map(show).join(' ')); }
export function tick(value) { see('tick', ++ticks); return value; }
export function stash(value) { kept.push(value); return value; }
export function spoil(value) { see(ticks++); value.y += 1; return value; }
export const limit = (value, most) => { if (value.magnitude > most) return value.normalized.mul(most); return value; };
export class Odd extends Vector3 {
  add(other) { see('odd add'); stash(other); return this; }
  get magnitude() { return 7; }
}
export class Pair {
  count = 0;
  constructor(first, second) { this.first = first; this.second = second; }
  middle() { this.count++; return this.first.add(this.second).div(2); }
}`;

export function randomScript(seed, { typed = seed % 2 === 0 } = {}) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(next() * items.length)];
  const choose = (...makers) => pick(makers.filter(Boolean))();
  const chance = (share) => next() < share;
  const type = (name) => (typed ? `: ${name}` : '');
  const wildness = pick([0, 0, 0.01, 0.04]);

  let scope = { V: [], Q: [], N: [], W: [], loops: [], callable: [], yields: false, returns: undefined };
  let names = 0;
  const within = (changes, make) => {
    const outer = scope;
    scope = { ...outer, V: [...outer.V], Q: [...outer.Q], N: [...outer.N], W: [...outer.W], ...changes };
    const text = make();
    scope = outer;
    return text;
  };
  const local = (kind) => scope[kind].length > 0 && (() => pick(scope[kind]));
  const holder = () => pick(['this', 'this', 'this', 'this.other']);
  const field = () => `${holder()}.${pick(['a', 'a', 'b', 'c'])}`;
  const transform = () => pick(['this.transform', 'this.transform', 'this.other.transform', 'this.target']);
  const wild = () =>
    pick([
      'null',
      'undefined',
      'new Odd(1, 2, 3)',
      'new Vector2(1, 2)',
      '({ x: 0.1, y: 2, z: 3 })',
      "'2'",
      'Quaternion.identity',
      '3',
    ]);

  function N(depth) {
    if (chance(wildness / 2)) return `(${wild()})`;
    const leaves = [
      local('N'),
      local('N'),
      () => pick(['0', '1', '0.1', '2.5', '(-3)', '90', '1e-7']),
      () => `${holder()}.n`,
      () => 'Time.deltaTime',
      () => 'this.heat',
    ];
    if (depth <= 0) return choose(...leaves);
    const d = depth - 1;
    return choose(
      ...leaves,
      () => `(${N(d)} ${pick(['+', '-', '*', '/', '%'])} ${N(d)})`,
      () => `${V(d)}.${pick(['x', 'y', 'z', 'magnitude', 'sqrMagnitude'])}`,
      () => `${W(d)}.${pick(['x', 'magnitude'])}`,
      () => `Vector3.${pick(['Dot', 'Distance', 'Angle'])}(${V(d)}, ${V(d)})`,
      () => `Quaternion.Angle(${Q(d)}, ${Q(d)})`,
      () => `Mathf.${pick(['Sin', 'Cos', 'Abs', 'Round', 'Clamp01'])}(${N(d)})`,
      () => `Mathf.${pick(['Atan2', 'Min', 'Max', 'Repeat', 'PerlinNoise', 'Pow'])}(${N(d)}, ${N(d)})`,
      () => `Mathf.${pick(['Clamp', 'Lerp', 'MoveTowardsAngle', 'Max'])}(${N(d)}, ${N(d)}, ${N(d)})`,
      () => `Random.Range(${N(d)}, ${N(d)})`,
      () => `tick(${N(d)})`,
      () => `(${B(d)} ? ${N(d)} : ${N(d)})`,
      () => `(${V(d)}?.y ?? ${N(d)})`,
      () => `Color.Lerp(Color.red, new Color(${N(d)}, 0, 1), ${N(d)}).${pick(['r', 'b'])}`,
      () => 'this.loud',
      local('N') && (() => `(${pick(scope.N)}${pick(['++', '--', ` += ${N(d)}`])})`),
      () => `(${V(d)}.x ${pick(['=', '*='])} ${N(d)})`.replace(/\.column\b/g, '.a'),
    );
  }

  function V(depth) {
    if (chance(wildness)) return `(${wild()})`;
    const leaves = [
      local('V'),
      local('V'),
      local('V'),
      field,
      field,
      () => `Vector3.${pick(['up', 'zero', 'one'])}`,
      () => `${transform()}.${pick(['position', 'localPosition', 'forward'])}`,
    ];
    if (depth <= 0) return choose(...leaves);
    const d = depth - 1;
    return choose(
      ...leaves,
      () => `new Vector3(${N(d)}, ${N(d)}, ${N(d)})`,
      () => `${V(d)}.${pick(['add', 'sub'])}(${V(d)})`,
      () => `${V(d)}.add(${V(d)})`,
      () => `${V(d)}.${pick(['mul', 'div'])}(${N(d)})`,
      () => `${V(d)}.${pick(['normalized', 'clone()', 'neg()'])}`,
      () => `${V(d)}.copy(${V(d)})`,
      () => `${holder()}.column.add(${V(d)})`,
      () => `Vector3.${pick(['Cross', 'Project', 'Reflect', 'Max'])}(${V(d)}, ${V(d)})`,
      () => `Vector3.${pick(['Lerp', 'MoveTowards', 'Slerp'])}(${V(d)}, ${V(d)}, ${N(d)})`,
      () => `Vector3.ClampMagnitude(${V(d)}, ${N(d)})`,
      () => `Vector3.SmoothDamp(${V(d)}, ${V(d)}, ${V(0)}, 0.3)`,
      () => `Vector3.from(${W(d)})`,
      () => `${Q(d)}.mul(${V(d)})`,
      () => `${Q(d)}.eulerAngles`,
      () => `${transform()}.${pick(['TransformPoint', 'InverseTransformDirection', 'InverseTransformPoint'])}(${V(d)})`,
      () => `(${B(d)} ? ${V(d)} : ${V(d)})`,
      () => `(${B(d)} ? ${V(d)} : ${V(d)})`,
      () => `((${B(d)} ? null : ${V(d)}) ${pick(['??', '||'])} ${V(d)})`,
      () => `${pick(['tick', 'stash', 'spoil'])}(${V(d)})`,
      () => `limit(${V(d)}, ${N(d)})`,
      () => `new Pair(${V(d)}, ${V(d)}).${pick(['middle()', 'first'])}`,
      () => `({ one: ${V(d)}, two: ${N(d)} }).one`,
      () => `new Bounds(${V(d)}, ${V(d)}).${pick(['min', 'center', `ClosestPoint(${V(d)})`])}`,
      () => 'Random.insideUnitSphere',
      () => `${holder()}.heading`,
      () => `(${field()} = ${V(d)})`,
      () => `(this.other.GetComponent(Base)?.${pick(['a', 'transform.position'])} ?? ${V(d)})`,
      local('V') && (() => `(${pick(scope.V)} = ${V(d)})`),
      scope.callable.length > 0 && (() => `${holder()}.${pick(scope.callable)}(${V(d)}, ${N(d)})`),
      scope.callable.length > 0 && (() => `${holder()}.${pick(scope.callable)}(${V(d)}, ${N(d)})`),
    );
  }

  function W(depth) {
    const leaves = [local('W'), () => 'this.flat', () => 'Vector2.right'];
    if (depth <= 0) return choose(...leaves);
    const d = depth - 1;
    return choose(
      ...leaves,
      () => `Vector2.from(${V(d)})`,
      () => `${W(d)}.${pick(['add', 'mul'])}(${W(d)})`,
      () => `${W(d)}.mul(${N(d)})`,
      () => `${W(d)}.normalized`,
    );
  }

  function Q(depth) {
    if (chance(wildness)) return `(${wild()})`;
    const leaves = [local('Q'), () => `${holder()}.q`, () => `${transform()}.${pick(['rotation', 'localRotation'])}`];
    if (depth <= 0) return choose(...leaves);
    const d = depth - 1;
    return choose(
      ...leaves,
      () => `Quaternion.Euler(${N(d)}, ${N(d)}, ${N(d)})`,
      () => `Quaternion.${pick(['Euler', 'LookRotation'])}(${V(d)})`,
      () => `Quaternion.AngleAxis(${N(d)}, ${V(d)})`,
      () => `Quaternion.${pick(['Slerp', 'Lerp', 'RotateTowards'])}(${Q(d)}, ${Q(d)}, ${N(d)})`,
      () => `${Q(d)}.mul(${Q(d)})`,
      () => `(${B(d)} ? ${Q(d)} : ${Q(d)})`,
    );
  }

  function B(depth) {
    const d = depth - 1;
    if (depth <= 0) return pick(['Random.value < 0.5', 'Time.frameCount % 2 === 0', 'this.n > 1']);
    return choose(
      () => B(0),
      () => B(0),
      () => `${N(d)} ${pick(['<', '>=', '===', '!='])} ${N(d)}`,
      () => `${V(d)} ${pick(['===', '!=='])} ${V(d)}`,
      () => `${V(d)}.${pick(['equals', 'Equals'])}(${V(d)})`,
      () => `(${B(d)} ${pick(['&&', '||'])} !(${B(d)}))`,
      () => `${V(d)} instanceof Vector3`,
      () => `typeof ${V(d)} === 'object'`,
      () => 'isAlive(this.other)',
    );
  }

  const makers = { V, Q, N, W };
  const block = (depth, changes = {}) =>
    within(
      changes,
      () => `{\n${Array.from({ length: 1 + Math.floor(next() * 4) }, () => statement(depth)).join('\n')}\n}`,
    );
  const loop = (depth, head) => {
    const label = `loop${names++}`;
    return `${label}: ${head(`i${names++}`, () => block(depth, { loops: [...scope.loops, label] }))}`;
  };

  function declaration() {
    const kind = pick(['V', 'V', 'V', 'Q', 'N', 'W']);
    const name = `${kind.toLowerCase()}${names++}`;
    const text = `let ${name} = ${makers[kind](2)};`;
    scope[kind].push(name);
    return text;
  }

  function statement(depth) {
    const d = depth - 1;
    const simple = [
      declaration,
      declaration,
      declaration,
      local('V') && (() => `${pick(scope.V)} = ${V(2)};`),
      local('V') && (() => `${pick(scope.V)} = ${V(1)};`),
      local('Q') && (() => `${pick(scope.Q)} = ${Q(2)};`),
      local('N') && (() => `${pick(scope.N)} = ${N(2)};`),
      () => `${V(0)}.${pick(['x', 'y'])} ${pick(['=', '+='])} ${N(1)};`,
      () => `${V(0)}.${pick(['Normalize()', `Set(${N(1)}, 1, 2)`])};`,
      () => `${field()} = ${V(2)};`,
      () => `this.a = this.a.add(${V(1)});`,
      () => `this.q = ${Q(2)};`,
      () => `this.flat = ${W(2)};`,
      () => `this.column = ${V(1)};`,
      () => `this.${pick(['n', 'heat'])} = ${N(2)};`,
      () => `${transform()}.${pick(['position', 'localPosition', 'forward', 'eulerAngles'])} = ${V(2)};`,
      () => `${transform()}.rotation = ${Q(2)};`,
      () =>
        `${transform()}.${pick(['Translate', 'Rotate'])}(${choose(
          () => V(1),
          () => `${N(1)}, ${N(0)}, 0`,
        )}${pick(['', ', Space.World'])});`,
      () =>
        `${transform()}.${choose(
          () => `LookAt(${V(1)})`,
          () => 'LookAt(this.target)',
          () => `RotateAround(${V(1)}, ${V(0)}, ${N(1)})`,
        )};`,
      () => `see(${pick([V, V, Q, N, B])(2)});`,
      () => `see(${N(2)});`,
      () => `{ const { x, z = 5 } = ${V(1)}; see(\`\${x} and \${tick(z)}\`); }`,
      scope.loops.length > 0 && (() => `if (${B(1)}) ${pick(['break', 'continue'])} ${pick(scope.loops)};`),
      scope.returns && (() => `if (${B(1)}) return ${scope.returns()};`),
      scope.yields && (() => 'yield;'),
      chance(0.1) &&
        (() => `if (Time.frameCount > 2 && isAlive(this.other) && ${B(0)}) DestroyImmediate(this.other.gameObject);`),
      chance(0.2) &&
        (() => `see([1, 2].map((each) => ${within({ loops: [], yields: false }, () => V(1))}.mul(each)));`),
      chance(0.1) && (() => `if (${B(1)}) throw new Error('thrown ' + ${N(0)});`),
    ];
    if (depth <= 0 || chance(0.65)) return choose(...simple);
    return choose(
      () => `if (${B(2)}) ${block(d)}`,
      () => `if (${B(1)}) ${block(d)} else ${block(d)}`,
      () => loop(d, (i, body) => `for (let ${i} = 0; ${i} < 3; ${i}++) ${body()}`),
      () => loop(d, (i, body) => `for (let ${i} of [${V(1)}, ${V(0)}]) ${within({ V: [...scope.V, i] }, body)}`),
      () =>
        `{ let n${++names} = 0; ${((count) => loop(d, (_, body) => `do ${body()} while (${count}++ < 2);`))(`n${names}`)} }`,
      () =>
        `switch (Time.frameCount % 3) { case 0: ${block(d)} ${pick(['break;', ''])} default: ${block(d)} break; case 2: ${block(d)} }`,
      () =>
        `try ${block(d)} catch (error) { see(error.message); ${block(d)} } ${chance(0.3) ? `finally ${block(0, { loops: [], returns: undefined })}` : ''}`,
    );
  }

  const body = (changes, size, last = () => '') =>
    within(changes, () => {
      const statements = Array.from({ length: size }, () => statement(2));
      const seen = scope.V.filter(() => chance(0.3)).map((name) => `see(${name}${pick(['', '.x', '.y'])});`);
      return `{\n${[...statements, ...seen, last()].join('\n')}\n}`;
    });
  const method = (name, callable) =>
    `${name}(v${type('Vector3')}, k${type('number')}) ${body({ V: ['v'], N: ['k'], callable, returns: () => V(1) }, Math.floor(next() * 3), () => `return ${V(2)};`)}`;
  const callable = ['first', 'second'];

  return `${imports}\n${support}
export class Base extends MonoBehaviour.with({ column: vec3(1, 2, 3), heat: f32(0.3) }) {
  a = new Vector3(1, 0.1, -2);
  b${type('Vector3')} = Vector3.one;
  c = new Vector3(0.3, 0, 4);
  q = Quaternion.Euler(10, 20, 30);
  flat = new Vector2(0.5, 2);
  n = 1.5;
  other${type('Base')};
  target${type("import('playerloop').Transform")};
  get loud() { this.a = this.a.mul(0.5); see('loud'); return this.a.x; }
  get heading() { return ${pick(['this.a', 'this.b.normalized', 'stash(this.a)'])}; }
  ${method('first', [])}
  ${method('second', ['first'])}
  Update() ${body({ callable, returns: () => '' }, 3 + Math.floor(next() * 6))}
  *Start() { while (true) { ${body({ callable, yields: true }, 3)} yield; } }
}
export class Heir extends Base {
  ${chance(0.2) ? 'b = new Vector3(9, 8, 7);' : ''}
  ${method(pick(callable), [])}
  LateUpdate() ${body({ callable, returns: () => '' }, 3)}
}
export default function setUp() {
  const scripts = [Base, Heir, Base].map((kind, i) => new GameObject('object ' + i).AddComponent(kind));
  scripts[2].transform.SetParent(scripts[1].transform);
  for (const [i, script] of scripts.entries()) {
    script.transform.position = new Vector3(i, 1 - i, 2);
    script.other = scripts[(i + ${pick([0, 1, 1, 1])}) % 3];
    script.target = scripts[(i + 2) % 3].transform;
  }
  ${chance(0.2) ? "scripts[0].first = function (v) { see('own'); return v; };" : ''}
  return scripts;
}
`;
}

/** The same program with its base class and its helpers in a module of their own. */
export function inTwoModules(source) {
  const split = source.indexOf('export class Heir');
  const links = "import { Base, limit, Odd, Pair, see, spoil, stash, tick } from './base.ts';";
  return { 'base.ts': source.slice(0, split), 'heir.ts': `${imports}\n${links}\n${source.slice(split)}` };
}
