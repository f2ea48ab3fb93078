/*
 * A long function of the engine's, such as `Quaternion.Slerp`, is compiled once for each kind of arguments into a
 * *helper*. That keeps scripts small enough for V8 to optimize soon, and lets its callers share what V8 learns about
 * its branches. The usual helpers are made in the engine's build, and any other at the top of the module that needs it.
 */
import { type Block, commaList, forEachStatement, js } from '../code/code.js';
import { print } from '../code/print.js';
import { simplify } from '../code/simplify.js';
import type { FunctionInfo } from '../source/declarations.js';
import type { Helper } from './context.js';
import { Evaluator } from './evaluator.js';
import { inline } from './inline.js';
import { type Manner, type Passing, passingOf, receive, referenceCount, send } from './passing.js';
import {
  type Dynamic,
  type Form,
  isSame,
  type Loan,
  loansOf,
  State,
  Unsupported,
  type Value,
  type Virtual,
} from './values.js';

/** A callee and how its operands are passed, which is all that its helper depends on. */
export function signatureOf(
  { module, label, member }: FunctionInfo,
  passings: readonly (Passing | undefined)[],
): string {
  return `${module.engineName} ${member?.isStatic ? 'static' : ''} ${member?.kind} ${label} ${JSON.stringify(passings)}`;
}

export function callHelper(ev: Evaluator, callee: FunctionInfo, operands: readonly Value[]): Value {
  const objects = operands.map((operand) => ev.state.settled(operand)).filter(({ kind }) => kind === 'virtual');
  for (const manner of [{ byValue: true }, {}] as Manner[]) {
    const passings = operands.flatMap((operand) => passingOf(ev, operand, manner) ?? []);
    const hasAliases = !manner.byValue && new Set(objects).size < objects.length;
    const helper = passings.length === operands.length && !hasAliases && helperFor(ev, callee, passings);
    if (!helper) continue;
    ev.note({ kind: 'virtual', count: helper.removed });
    const returned = ev.compute(js`${helper.name}(${commaList(send(ev, operands, passings))})`);
    return receive(ev, [helper.result], [returned.code])[0];
  }
  throw new Unsupported('it changes or keeps an argument');
}

function helperFor(ev: Evaluator, callee: FunctionInfo, passings: readonly Passing[]): Helper | null {
  const { helpers } = ev.context;
  const signature = signatureOf(callee, passings);
  if (!helpers.has(signature)) {
    helpers.set(signature, null);
    helpers.set(signature, compileHelper(ev, callee, passings));
  }
  return helpers.get(signature) ?? null;
}

/** Null if the callee changes, keeps or returns an argument, as the caller would not see that through a copy. */
function compileHelper(caller: Evaluator, callee: FunctionInfo, passings: readonly Passing[]): Helper | null {
  const { context } = caller;
  const root = { ...caller.root, node: undefined, owner: undefined, scope: context.module.scopes.top };
  const ev = new Evaluator(context, { ...root, pinned: new Set(), names: new Set() }, caller.rules);
  const count = passings.reduce((sum, passing) => sum + referenceCount(passing), 0);
  const parameters = Array.from({ length: count }, (_, index) => `${context.marker}p${index}`);
  // Stands for any loan of the caller's, to show whether an argument escapes.
  const loan: Loan = { holder: '', field: '' };
  const token: Dynamic = { kind: 'dynamic', code: 'null', loans: [loan] };
  const lend = (value: Value): Value => {
    if (value.kind !== 'virtual') return { ...(value as Dynamic), loans: [loan] };
    const form = ev.state.formOf(value);
    ev.state.forms.set(value, { ...form, ref: { ...(form.ref as Dynamic), loans: [loan] } });
    return value;
  };

  const body: Block = [];
  let result: Passing | undefined;
  ev.follow(body, new State(), () => {
    const own = receive(ev, passings, parameters).map((value, i) =>
      Reflect.get(passings[i], 'lent') ? lend(value) : value,
    );
    ev.state.loans.set(loan, token);
    const before = ev.state.clone();
    const value = ev.holding([...own, token], () => inline(ev, callee, own));
    const reference = value.kind === 'virtual' ? ev.state.formOf(value).ref : value;
    const isKept = !isSame(ev.state.loans.get(loan) ?? value, token) || loansOf(reference).length > 0;
    const isChanged = own.some((each) => each.kind === 'virtual' && (each === value || differ(before, ev.state, each)));
    result = isKept || isChanged ? undefined : passingOf(ev, value, { isResult: true });
    const [returned] = result ? send(ev, [value], [result]) : [];
    if (returned) ev.run(js`return ${returned}`);
  });
  if (!result) return null;
  simplify(body);
  let removed = 0;
  forEachStatement(
    body,
    (each) => {
      if (each.kind === 'note' && each.note.kind === 'virtual') removed += each.note.count;
    },
    true,
  );
  const code = js`(${commaList(parameters)}) {${print(body, context.marker)}\n}`;
  return { result, removed, name: context.addFunction(callee, code) };
}

function differ(before: State, after: State, object: Virtual): boolean {
  const partsOf = ({ fields, ref, flag }: Form) => [...(fields?.values() ?? []), ref, flag];
  const [old, now] = [before, after].map((state) => partsOf(state.formOf(object)));
  return old.length !== now.length || old.some((part, i) => (part && now[i] ? !isSame(part, now[i]) : part !== now[i]));
}
