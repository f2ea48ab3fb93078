import { type Code, commaList, js } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import type { Evaluator } from './evaluator.js';
import { allocated, escaped } from './heap.js';
import {
  codeFor,
  constant,
  guessOf,
  isNumber,
  isNumeric,
  type Plain,
  type Primitive,
  typeOf,
  type Value,
} from './values.js';

export const arithmetic: Record<string, ((a: number, b: number) => Primitive) | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** The functions of `Math` and `Number` that have no effects, and the same result in every engine. */
export const exactFunctions: Record<string, ((...values: number[]) => Primitive) | undefined> = {
  'Math.abs': Math.abs,
  'Math.ceil': Math.ceil,
  'Math.floor': Math.floor,
  'Math.fround': Math.fround,
  'Math.imul': Math.imul,
  'Math.max': Math.max,
  'Math.min': Math.min,
  'Math.round': Math.round,
  'Math.sign': Math.sign,
  'Math.sqrt': Math.sqrt,
  'Math.trunc': Math.trunc,
  'Number.isFinite': Number.isFinite,
  'Number.isInteger': Number.isInteger,
  'Number.isNaN': Number.isNaN,
};

/** A test's outcome, or the code that finds it. */
export type Test = boolean | Code;

const converted = 'is converted to a number or to text';

/** Asks a question that has one answer for any virtual object, and so needs no allocation. */
function ask(ev: Evaluator, value: Value, ifVirtual: boolean, ifPlain: (plain: Plain) => Test): Test {
  if (value.kind !== 'virtual') return ifPlain(value);
  const { fields, ref, flag } = ev.state.formOf(value);
  if (!ref) return ifVirtual;
  const answer = ifPlain(ref);
  if (!fields || !flag || answer === ifVirtual) return answer;
  const inHeap = typeof answer === 'boolean' ? String(answer) : answer;
  return ifVirtual ? js`(${codeFor(flag)} || ${inHeap})` : js`(!${codeFor(flag)} && ${inHeap})`;
}

/** The result of `typeof`, where it is certain. */
function kindOf(value: Plain): string | undefined {
  if (value.kind === 'constant') return typeof value.value;
  const { type } = value;
  return type instanceof ClassInfo ? 'object' : type === 'float' ? 'number' : type === 'result' ? undefined : type;
}

export function isTruthy(ev: Evaluator, value: Value): Test {
  return ask(ev, value, true, (plain) => {
    if (plain.kind === 'constant') return Boolean(plain.value);
    return plain.type instanceof ClassInfo || js`${plain.code}`;
  });
}

export function isNullish(ev: Evaluator, value: Value): Test {
  return ask(ev, value, false, (plain) => {
    if (plain.kind === 'constant') return plain.value == null;
    return plain.type === undefined && js`${plain.code} == null`;
  });
}

export function isStrictlyEqual(ev: Evaluator, left: Value, right: Value): Test {
  if (left === right && left.kind === 'virtual' && !ev.state.formOf(left).ref) return true;
  if (left === right && left.kind === 'virtual') allocated(ev, left, 'is compared with itself');
  return ask(ev, left, false, (a) =>
    ask(ev, right, false, (b) => {
      if (a.kind === 'constant' && b.kind === 'constant') return a.value === b.value;
      const differ = kindOf(a) && kindOf(b) && kindOf(a) !== kindOf(b);
      const isNull = (value: Plain) => value.kind === 'constant' && value.value == null;
      if (differ || (isNull(a) && typeOf(b)) || (isNull(b) && typeOf(a))) return false;
      return js`${codeFor(a)} === ${codeFor(b)}`;
    }),
  );
}

export function outcomeOf(ev: Evaluator, test: Test, negated = false): Value {
  if (typeof test === 'boolean') return constant(test !== negated);
  return ev.compute(negated ? js`!(${test})` : test, { type: 'boolean' }, true);
}

export function binary(ev: Evaluator, operator: string, left: Value, right: Value): Value {
  const isNull = (value: Value) => value.kind === 'constant' && value.value == null;
  const negated = operator.startsWith('!');
  if (operator === '===' || operator === '!==') return outcomeOf(ev, isStrictlyEqual(ev, left, right), negated);
  if ((operator === '==' || operator === '!=') && (isNull(left) || isNull(right))) {
    return outcomeOf(ev, isNullish(ev, isNull(left) ? right : left), negated);
  }
  if (operator === 'instanceof') return instanceOf(ev, left, right);
  const fold = arithmetic[operator];
  if (fold && left.kind === 'constant' && right.kind === 'constant' && isNumber(left) && isNumber(right)) {
    return constant(fold(left.value as number, right.value as number));
  }
  const code = js`${escaped(ev, left, converted)} ${operator} ${escaped(ev, right, converted)}`;
  const bothNumbers = isNumber(left) && isNumber(right);
  if (/^([<>]=?|[=!]=|in)$/.test(operator))
    return ev.compute(code, { type: 'boolean' }, bothNumbers && operator !== 'in');
  // A bigint throws when it meets a number, so one number among the operands is enough, except for `+`.
  const isCertain = bothNumbers || (operator !== '+' && (isNumber(left) || isNumber(right)));
  const isLikely = operator !== '+' || isNumeric(guessOf(left)) || isNumeric(guessOf(right));
  return ev.compute(
    code,
    { type: isCertain ? 'number' : 'result', guess: isLikely ? 'number' : undefined },
    bothNumbers,
  );
}

function instanceOf(ev: Evaluator, left: Value, right: Value): Value {
  const type = right.kind === 'dynamic' && right.known instanceof ClassInfo ? right.known : undefined;
  if (!type?.module.isEngine) {
    const reason = 'is tested with instanceof';
    return ev.compute(js`${escaped(ev, left, reason)} instanceof ${escaped(ev, right, reason)}`, { type: 'boolean' });
  }
  const test = ask(ev, left, left.kind === 'virtual' && left.shape === type, (plain) => {
    const own = typeOf(plain);
    if (own instanceof ClassInfo) return own.lineage.includes(type);
    return plain.kind === 'dynamic' && !own && js`${plain.code} instanceof ${codeFor(right as Plain)}`;
  });
  return outcomeOf(ev, test);
}

export function unary(ev: Evaluator, operator: string, operand: Value): Value {
  if (operator === 'void') return constant(undefined);
  if (operator === '!') return outcomeOf(ev, isTruthy(ev, operand), true);
  if (operator === 'typeof') return typeName(ev, operand);
  if (operand.kind === 'constant' && typeof operand.value === 'number') {
    return constant(operator === '-' ? -operand.value : operator === '~' ? ~operand.value : operand.value);
  }
  const isCertain = isNumber(operand);
  const negation = operator === '-' && isCertain ? typeOf(operand as Plain) : undefined;
  const type = negation ?? (isCertain || operator === '+' ? 'number' : undefined);
  return ev.compute(js`${operator}${escaped(ev, operand, converted)}`, { type, guess: 'number' }, isCertain);
}

function typeName(ev: Evaluator, operand: Value): Value {
  const { ref, flag } = operand.kind === 'virtual' ? ev.state.formOf(operand) : { ref: operand, flag: undefined };
  const kind = ref ? kindOf(ref) : 'object';
  if (!ref || (kind && (!flag || kind === 'object'))) return constant(kind);
  const code = flag ? js`${codeFor(flag)} ? 'object' : typeof ${codeFor(ref)}` : js`typeof ${codeFor(ref)}`;
  return ev.compute(code, { type: 'string' }, true);
}

/** `typeof operand === kind`, in one piece, which V8 tests without making the string. */
export function hasKind(ev: Evaluator, operand: Value, kind: string): Test {
  return ask(ev, operand, kind === 'object', (plain) =>
    kindOf(plain) ? kindOf(plain) === kind : js`typeof ${codeFor(plain)} === ${JSON.stringify(kind)}`,
  );
}

/** A call of one of the `exactFunctions`. */
export function callExact(ev: Evaluator, path: string, args: readonly Value[]): Value {
  const allNumbers = args.every(isNumber);
  if (allNumbers && args.every(({ kind }) => kind === 'constant')) {
    return constant(exactFunctions[path]?.(...args.map((each) => (each as { value: number }).value)));
  }
  const allFloats = args.length > 0 && args.every((each) => each.kind !== 'virtual' && typeOf(each) === 'float');
  if (path === 'Math.fround' && allFloats) return args[0];
  const isFloat = path === 'Math.fround' || (allFloats && /abs|min|max/.test(path));
  const type = path.startsWith('Number') ? 'boolean' : isFloat ? 'float' : 'number';
  const code = js`${ev.context.globalName(path)}(${commaList(args.map((each) => escaped(ev, each, converted)))})`;
  return ev.compute(code, { type }, allNumbers);
}
