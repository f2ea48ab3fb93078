/* Finding the method or accessor that a member of a value is, and what has to be checked to be sure of it. */
import { js, type Piece } from '../code/code.js';
import { ClassInfo, type FunctionInfo, type MethodKind } from '../source/declarations.js';
import { isInlinable, isInternal } from '../source/engine.js';
import type { Evaluator } from './evaluator.js';
import { type Call, invoke, isWorthInlining } from './invoke.js';
import { guessOf, type Value } from './values.js';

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

function candidatesFor(ev: Evaluator, { name, kind, operands, method }: Access): Call[] {
  const { guesser, project } = ev.context;
  const object = ev.state.settled(operands[0]);
  if (object.kind === 'constant') return [];
  const known = object.kind === 'dynamic' ? object.known : undefined;
  const certain =
    object.kind === 'virtual' ? object.shape : (object.type ?? (object.trusted ? object.guess : undefined));
  const isStatic = known instanceof ClassInfo;
  const guess = isStatic ? known : (certain ?? (known ? 'number' : undefined));
  const holder = guess ?? guesser.holderOf(guessOf(object), name, operands[1] && guessOf(operands[1]));
  if (!(holder instanceof ClassInfo)) return [];

  const usable = (callee: FunctionInfo | undefined): callee is FunctionInfo =>
    callee !== undefined && isWorthInlining(ev, callee, operands);
  const callee = holder.method(name, kind, isStatic);
  if (isStatic && (holder.module.isEngine || kind !== 'method')) return usable(callee) ? [{ callee, operands }] : [];
  if (!isStatic && (certain || (holder.module.isEngine && isFinal(holder)))) {
    return usable(callee) ? [{ callee, operands, receiver: holder }] : [];
  }
  if (name.startsWith('#')) return usable(callee) && isThis(object) ? [{ callee, operands }] : [];

  const heirs = isStatic ? [] : project.classes.filter((each) => each !== holder && each.lineage.includes(holder));
  const overrides = holder.module.isEngine ? [] : heirs.map((heir) => heir.method(name, kind));
  const callees = [...new Set([callee, ...overrides])].filter(usable);
  if (callees.length > mostOverrides) return [];
  return callees.flatMap((each): Call[] => {
    const test =
      kind === 'method'
        ? isMethod(ev, each, method)
        : isOfClasses(
            ev,
            object.kind === 'dynamic' ? object.code : '',
            [holder, ...heirs].filter((type) => type.method(name, kind) === each),
          );
    return test ? [{ callee: each, operands, tests: [test] }] : [];
  });
}

/** Whether an instance of one of the engine's classes is hardly ever of a subclass. */
function isFinal(info: ClassInfo): boolean {
  return isInlinable(info.module) && !info.node.abstract && !isInternal(info);
}

function isThis(object: Value): boolean {
  return object.kind === 'dynamic' && object.code === 'this';
}

function isMethod(ev: Evaluator, callee: FunctionInfo, method: (() => Piece) | undefined) {
  const declared = ev.context.methodName(callee);
  const { owner } = callee.member ?? {};
  const isInScope = callee.module.isEngine || (owner && classInScope(ev, owner));
  return declared && method && isInScope ? js`${method()} === ${declared}` : undefined;
}

/** An accessor cannot be compared cheaply, but the class can. */
function isOfClasses(ev: Evaluator, object: Piece, classes: readonly ClassInfo[]) {
  const names = classes.flatMap((each) => (each.node.abstract ? [] : (classInScope(ev, each) ?? [])));
  if (names.length === 0 || names.length > mostOverrides) return undefined;
  const tests = names.map((name) => js`${object}?.constructor === ${name}`);
  return js`(${tests.flatMap((test, index) => (index === 0 ? test : js` || ${test}`))})`;
}

/** The name of a user's class, if the compiled function can use it at any time. */
function classInScope(ev: Evaluator, info: ClassInfo): Piece | undefined {
  const binding = ev.root.scope.lookUp(info.name);
  if (binding?.declaration !== info.node || binding.writes.length > 0 || ev.root.names.has(info.name)) return undefined;
  return ev.context.classAlias(info);
}
