/* Decides how to compile a call whose callee is known or guessed: inline it, call a helper, or leave it as written. */
import { type Code, js, type Piece } from '../code/code.js';
import { ClassInfo, type FunctionInfo } from '../source/declarations.js';
import { isLibrary } from '../source/engine.js';
import type { Guess } from '../source/guesses.js';
import { annotationOf, contains } from '../source/syntax.js';
import type { Evaluator, Root } from './evaluator.js';
import { type Assumptions, speculate } from './guards.js';
import { canInline, inline } from './inline.js';
import { callHelper, signatureOf } from './outline.js';
import { passingOf } from './passing.js';
import { isTransform } from './rows.js';
import { guessOf, isNumeric, isStruct, loansOf, Unsupported, type Value } from './values.js';

/** A function of the engine's that comes to more statements than this becomes a helper. */
const largestInlined = 160;
/** The same within the engine's own modules, which every bundle holds. */
const largestInEngine = 40;
/** The most syntax nodes in a user's function that is ever inlined. */
export const largestInlinable = 700;
/** Only where it runs often is a function worth the time that it takes to compile its callees into it. */
export const hotInlining = { budget: 1200, largestCallee: largestInlinable };
/** What is copied from the .NET library: everywhere, and only in loops. */
const isEverywhere = /^(at|setAt|initialize|MultiArray\.([gs]et|\$offset)3?)$/;
const isInLoops = /^(divide|remainder|ensureInitialized|List\.(getItem|setItem|Count|Add))$/;
/** The look-ups that scripts make for each neighbour. Inlined, each call site gets its own inline caches in V8. */
const lookUps = /^(GetComponent|TryGetComponent|gameObjectOf|isAlive|transform)$/;

export interface Call {
  readonly callee: FunctionInfo;
  /** `this`, and the arguments. */
  readonly operands: readonly Value[];
  /** The class that `this` must be of. */
  readonly receiver?: ClassInfo;
  /** What else must hold for this to be the callee. */
  readonly tests?: readonly Code[];
  /** For a callee in another of the user's modules, the function or class whose stamp the tests check. */
  readonly stamped?: Piece | Code;
  /** Whether it is known to be worth inlining. */
  readonly always?: boolean;
}

/** `general` makes the call as it is written. */
export function invoke(ev: Evaluator, call: Call, general: () => Value): Value {
  const { callee, operands } = call;
  if (!call.always && !isWorthInlining(ev, callee, operands)) return general();
  const fromUser = !ev.inEngine;
  const speculating = (checksArguments: boolean, work: (operands: Value[]) => Value) =>
    ev.attempt(() => {
      if (fromUser) ev.note({ kind: 'inlined', name: callee.label });
      return speculate(
        ev,
        operands,
        assumptionsOf(ev, call, checksArguments),
        (known) => withoutRow(work(known)),
        general,
      );
    });
  const inlined = (limit: number) =>
    speculating(callee.member?.overloaded ?? false, (known) => {
      const before = ev.size;
      const names = call.stamped && ev.compute(js`${call.stamped}.$names`, {}, true).code;
      const result = inline(ev, callee, known, { names });
      if (ev.size - before > limit) throw new Unsupported('it is large');
      return result;
    });
  if (!callee.module.isEngine || isLibrary(callee.module)) return inlined(Infinity) ?? general();

  const { large } = ev.context;
  const { types } = assumptionsOf(ev, call, true);
  const signature = signatureOf(
    callee,
    operands.map((each, i) => passingOf(ev, each, { assumed: types[i], byValue: true })),
  );
  const small = large.has(signature)
    ? undefined
    : inlined(ev.context.module.isEngine ? largestInEngine : largestInlined);
  if (small) return small;
  large.add(signature);
  return speculating(true, (known) => callHelper(ev, callee, known)) ?? inlined(Infinity) ?? general();
}

/** What was read for one call may be out of date after it. */
function withoutRow(value: Value): Value {
  return value.kind === 'dynamic' && value.row ? { ...value, row: undefined } : value;
}

function assumptionsOf(
  ev: Evaluator,
  { callee, operands, receiver, tests = [], stamped }: Call,
  checksArguments: boolean,
): Assumptions {
  const expected = parameterGuesses(ev, callee);
  const types = operands.slice(1).map((operand, index) => {
    const guess = guessOf(operand) ?? expected[index];
    return checksArguments && (isNumeric(guess) || isStruct(guess) || isTransform(guess)) ? guess : undefined;
  });
  // Two modules with the same text have the same stamps.
  const names = stamped && ev.context.importedNames(callee.module);
  return { types: [receiver, ...types], tests: names ? [...tests, js`${stamped}.$names === ${names}`] : tests };
}

function parameterGuesses(ev: Evaluator, { parameters, module }: FunctionInfo): Guess[] {
  const { guesser } = ev.context;
  return parameters.map(
    (parameter) =>
      guesser.ofType(annotationOf(parameter), module) ??
      (parameter.type === 'AssignmentPattern' ? guesser.ofExpression(parameter.right, module) : undefined),
  );
}

/** A call costs little. What inlining saves is the objects, and the boxes for fractions and bigints, that go in and out. */
export function isWorthInlining(ev: Evaluator, callee: FunctionInfo, operands: readonly Value[]): boolean {
  if (neverReturns(callee) || !canInline(ev, callee)) return false;
  const { engineName } = callee.module;
  if (isLibrary(callee.module))
    return ev.root.budget > 0 && (isEverywhere.test(callee.label) || (ev.isInLoop && isInLoops.test(callee.label)));
  const { budget, largestCallee } = inliningFor(ev, callee);
  if (engineName === undefined && (callee.size > largestCallee || ev.size > budget)) return false;
  if (operands.some((operand) => ev.state.settled(operand).kind === 'virtual' || loansOf(operand).length > 0))
    return true;
  const result = ev.context.guesser.ofResult(callee);
  const passed = [result, ...operands.slice(1).map(guessOf)];
  if (engineName === undefined) return passed.some(isCostlyToPass) || (!result && callee.returnsValue);
  if ([...passed, ...parameterGuesses(ev, callee)].some(isStruct) || lookUps.test(callee.name)) return true;
  // The engine's own short functions must stay short, for V8 to inline them into scripts that are not compiled.
  if (ev.inEngine && ev.frame?.owner === ev.root.node) return false;
  if (ev.inEngine)
    return (passed.some(isNumeric) || callee.size < 60) && (engineName.startsWith('math') || !isSlowAnyway(callee));
  return /^(math\/|facade\/time)/.test(engineName) && passed.some(isNumeric);
}

/** A user's class with a `clone` is probably a struct. */
function isCostlyToPass(guess: Guess): boolean {
  return guess instanceof ClassInfo ? guess.isStruct || guess.hasMethod('clone') : typeof guess === 'string';
}

/** A call in a loop is as hot as one in a tick, unless it has a loop of its own to spend its time in. */
export function inliningFor(ev: Evaluator, callee?: FunctionInfo): Pick<Root, 'budget' | 'largestCallee'> {
  return ev.root.budget > 0 && ev.isInLoop && !(callee && isSlowAnyway(callee)) ? hotInlining : ev.root;
}

/** Outside the math, a function with a loop or a message is bookkeeping on integer ids, and gains nothing by inlining. */
function isSlowAnyway({ node }: FunctionInfo): boolean {
  return contains(node, ({ type }) => /^(For|While|TemplateLiteral)/.test(type));
}

export function neverReturns({ module, returnType }: FunctionInfo): boolean {
  return module.isEngine && returnType?.type === 'TSNeverKeyword';
}
