/* Finds the method or accessor that a member probably is, and the run-time checks that make sure of it. */
import { type Code, js, type Piece } from '../code/code.js';
import { ClassInfo, type FunctionInfo, type MethodKind } from '../source/declarations.js';
import { isInlinable, isInternal, publicClass } from '../source/engine.js';
import type { Evaluator } from './evaluator.js';
import { type Call, invoke, isWorthInlining } from './invoke.js';
import { canBeStamped, hasStamp } from './stamps.js';
import { type Dynamic, guessOf, type Value } from './values.js';

/** How many overrides of one method are inlined at one call. */
const mostOverrides = 3;

export interface Access {
  readonly name: string;
  readonly kind: MethodKind;
  /** The object, and the arguments or the assigned value. */
  readonly operands: readonly Value[];
  /** Gives the function that the object has under that name. */
  readonly method?: () => Piece;
}

/** Inlines the member where it can, and leaves the other cases to `general`. */
export function dispatch(ev: Evaluator, access: Access, general: () => Value): Value {
  const calls = candidatesFor(ev, access);
  const attempt = (index: number): Value =>
    index < calls.length ? invoke(ev, calls[index], () => attempt(index + 1)) : general();
  return attempt(0);
}

function candidatesFor(ev: Evaluator, access: Access): Call[] {
  const { name, kind, operands } = access;
  const { guesser, project } = ev.context;
  const object = ev.state.settled(operands[0]);
  if (object.kind === 'constant') return [];
  const { known, type, trusted, guess }: Partial<Dynamic> = object.kind === 'dynamic' ? object : {};
  const likely = known ?? (object.kind === 'dynamic' ? object.likely : undefined);
  const certain = object.kind === 'virtual' ? object.shape : (type ?? (trusted ? guess : undefined));
  const isStatic = likely instanceof ClassInfo;
  const holder = likely ?? certain ?? guesser.holderOf(guess, name, operands[1] && guessOf(operands[1]));
  if (!(holder instanceof ClassInfo)) return [];

  const isUsable = (callee: FunctionInfo | undefined): callee is FunctionInfo =>
    callee !== undefined && isWorthInlining(ev, callee, operands);
  const callee = holder.method(name, kind, isStatic);
  const { isEngine } = holder.module;
  const alone = (call: Partial<Call> = {}) => (isUsable(callee) ? [{ ...call, callee, operands }] : []);
  if (isStatic && isEngine) return known ? alone() : [];
  if (!isStatic && (certain || (isEngine && isFinal(holder)))) return alone({ receiver: holder });
  if (name.startsWith('#')) return isThis(object) ? alone() : [];

  const subclasses = isStatic || isEngine ? [] : project.classes.filter((each) => each.lineage.includes(holder));
  const classes = [...new Set([holder, ...subclasses])];
  const callees = [...new Set(classes.map((each) => each.method(name, kind, isStatic)))].filter(isUsable);
  if (callees.length > mostOverrides || object.kind !== 'dynamic') return [];
  const calls = callees.flatMap((each): Call[] => {
    const inheritors = classes.filter((type) => type.method(name, kind, isStatic) === each);
    const check =
      kind === 'method'
        ? isMethod(ev, each, access)
        : isOfClasses(ev, each, isStatic ? js`${object.code}` : js`${object.code}?.constructor`, inheritors);
    return check ? [{ ...check, callee: each, operands }] : [];
  });
  // GetComponent is asked of objects as often as of components.
  const gameObject = isEngine && !guess ? publicClass('GameObject') : undefined;
  const ofGameObject = gameObject?.method(name, kind);
  return kind === 'method' && isUsable(ofGameObject)
    ? [...calls, { callee: ofGameObject, operands, receiver: gameObject }]
    : calls;
}

/** Whether an instance of one of the engine's classes is hardly ever of a subclass. */
function isFinal(info: ClassInfo): boolean {
  return isInlinable(info.module) && !info.node.abstract && !isInternal(info);
}

function isThis(object: Value): boolean {
  return object.kind === 'dynamic' && object.code === 'this';
}

type Check = Pick<Call, 'tests' | 'stamped'> | undefined;

function isMethod(ev: Evaluator, callee: FunctionInfo, { method }: Access): Check {
  const { module, member } = callee;
  if (!method) return undefined;
  if (!module.isEngine && module !== ev.context.module)
    return { tests: [hasStamp(method(), callee)], stamped: method() };
  const declared = (module.isEngine || (member && classInScope(ev, member.owner))) && ev.context.methodName(callee);
  return declared ? { tests: [js`${method()} === ${declared}`] } : undefined;
}

/** An accessor cannot be compared cheaply, but the class can. One that may inherit it from another module is not tried. */
function isOfClasses(ev: Evaluator, { module }: FunctionInfo, actual: Code, classes: readonly ClassInfo[]): Check {
  const isForeign = module !== ev.context.module;
  const tests = classes.flatMap((each) => {
    if (each.node.abstract || each.module !== module || module.isEngine) return [];
    if (isForeign) return canBeStamped(each) ? [hasStamp(actual, each)] : [];
    const name = classInScope(ev, each);
    return name ? [js`${actual} === ${name}`] : [];
  });
  if (tests.length === 0 || tests.length > mostOverrides) return undefined;
  const any = js`(${tests.flatMap((test, index) => (index === 0 ? test : js` || ${test}`))})`;
  return { tests: [any], stamped: isForeign ? js`(${actual})` : undefined };
}

/** The name of a user's class, if the compiled function can use it at any time. */
function classInScope(ev: Evaluator, info: ClassInfo): Piece | undefined {
  const binding = ev.root.scope.lookUp(info.name);
  if (binding?.declaration !== info.node || binding.writes.length > 0 || ev.root.names.has(info.name)) return undefined;
  return ev.context.classAlias(info);
}
