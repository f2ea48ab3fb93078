/*
 * A long function of the engine's, such as `Quaternion.Slerp`, is compiled once for each kind of arguments into a
 * *helper* at the top of the module. That keeps scripts small enough for V8 to optimize soon, and lets its callers
 * share what V8 learns about its branches. V8 boxes a fraction that is passed or returned, so numbers go through
 * a Float64Array: the caller fills it just before the call, and the helper just before it returns.
 */
import { type Block, type Code, commaList, forEachStatement, js, type Piece } from '../code/code.js';
import { print } from '../code/print.js';
import { simplify } from '../code/simplify.js';
import { ClassInfo, type FunctionInfo } from '../source/declarations.js';
import type { Helper } from './context.js';
import { Evaluator } from './evaluator.js';
import { escaped, makeVirtual } from './heap.js';
import { inline } from './inline.js';
import { classNameOf } from './names.js';
import {
  codeFor,
  type Dynamic,
  type Form,
  isNumber,
  isSame,
  isStruct,
  type Loan,
  loansOf,
  type Plain,
  State,
  typeOf,
  Unsupported,
  type Value,
  type Virtual,
} from './values.js';

/** What a helper may depend on: the callee, and all that is known of each operand but the value of a number. */
export function signatureOf(ev: Evaluator, callee: FunctionInfo, operands: readonly Value[]): string {
  const nameOf = (type: unknown) => (type instanceof ClassInfo ? type.name : typeof type === 'string' ? type : '');
  const describe = (operand: Value): string => {
    const value = ev.state.settled(operand);
    if (value.kind === 'constant' && !isNumber(value)) return JSON.stringify([value.value, typeof value.value]);
    if (value.kind === 'constant' || (value.kind === 'dynamic' && isNumber(value))) return nameOf(typeOf(value));
    if (value.kind === 'dynamic') {
      return [nameOf(value.type), nameOf(value.guess), value.trusted, loansOf(value).length > 0].join('/');
    }
    const { fields = [], ref } = ev.state.formOf(value);
    return `${nameOf(value.shape)}{${[...fields].map(([key, field]) => key + describe(field))}}${ref ? describe(ref) : ''}`;
  };
  const { module, node } = callee;
  return `${module.path}:${node.start}(${operands.map(describe)})`;
}

export function callHelper(ev: Evaluator, callee: FunctionInfo, given: readonly Value[]): Value {
  const operands = given.map((operand) => ev.state.settled(operand));
  const objects = operands.filter(({ kind }) => kind === 'virtual');
  if (new Set(objects).size < objects.length) throw new Unsupported('one object is passed twice');
  const helper = helperFor(ev, callee, operands);
  const { registers } = ev.context;
  const references: (Piece | Code)[] = [];
  let next = 0;
  const pass = (number: Value) => ev.run(js`${registers}[${String(next++)}] = ${codeFor(number as Plain)}`);
  for (const operand of operands) {
    if (operand.kind === 'virtual') {
      const { fields, ref, flag } = ev.state.formOf(operand);
      for (const field of fields?.values() ?? []) pass(field);
      if (ref && flag) references.push(js`${codeFor(flag)} ? ${registers} : ${codeFor(ref)}`);
    } else if (isNumber(operand)) pass(operand);
    else if (operand.kind === 'dynamic' && !operand.known) references.push(operand.code);
  }
  ev.note({ kind: 'virtual', count: helper.removed });
  const returned = ev.compute(js`${helper.name}(${commaList(references)})`);
  return receive(ev, helper.result, helper.resultForm, returned.code, { next: 0 });
}

/** Takes over a value from the other side of a call, with what is known of it there. */
function receive(
  ev: Evaluator,
  model: Value,
  form: Form | undefined,
  reference: Piece,
  cursor: { next: number },
): Value {
  const { registers } = ev.context;
  const number = (like: Value) =>
    ev.compute(js`${registers}[${String(cursor.next++)}]`, { type: typeOf(like as Plain) }, true);
  const plain = (like: Plain): Plain => (like.kind === 'constant' ? like : { ...like, code: reference, loans: [] });
  if (model.kind !== 'virtual') return isNumber(model) ? number(model) : plain(model);
  const fields = new Map([...(form?.fields ?? [])].map(([key, field]) => [key, number(field)]));
  const type = isStruct(model.shape) ? classNameOf(ev, model.shape) : undefined;
  if (!form?.ref) return makeVirtual(ev, { shape: model.shape, type }, { fields });
  const flag = ev.compute(js`${reference} === ${registers}`, { type: 'boolean' }, true);
  const ref: Dynamic = { kind: 'dynamic', code: reference, type: typeOf(form.ref) };
  return makeVirtual(ev, { shape: model.shape, type }, { fields, ref, flag });
}

function helperFor(ev: Evaluator, callee: FunctionInfo, operands: readonly Value[]): Helper {
  const { helpers } = ev.context;
  const signature = signatureOf(ev, callee, operands);
  if (!helpers.has(signature)) {
    helpers.set(signature, null);
    helpers.set(signature, compileHelper(ev, callee, operands));
  }
  const helper = helpers.get(signature);
  if (!helper) throw new Unsupported('it changes or keeps an argument');
  return helper;
}

function compileHelper(caller: Evaluator, callee: FunctionInfo, operands: readonly Value[]): Helper | null {
  const { context } = caller;
  const root = { ...caller.root, node: undefined, owner: undefined, scope: context.module.scopes.top };
  const ev = new Evaluator(context, { ...root, pinned: new Set(), names: new Set() }, caller.rules);
  ev.at = caller.at;
  const parameters: string[] = [];
  const cursor = { next: 0 };
  // Stands for any loan of the caller's, to show whether an argument escapes.
  const loan: Loan = { holder: '', field: '' };
  const lend = (value: Plain): Plain => (value.kind === 'dynamic' ? { ...value, loans: [loan] } : value);
  const ownOperand = (operand: Value): Value => {
    const form = operand.kind === 'virtual' ? caller.state.formOf(operand) : undefined;
    if (form && !fitsRegisters(operand as Virtual, form)) throw new Unsupported('an argument holds more than numbers');
    if (operand.kind === 'dynamic' && operand.known) return knownOperand(ev, operand);
    const isReference = form ? form.ref : operand.kind === 'dynamic' && !isNumber(operand);
    const parameter = `${context.marker}p${parameters.length}`;
    if (isReference) parameters.push(parameter);
    const own = receive(ev, operand, form, parameter, cursor);
    if (loansOf(form?.ref ?? operand).length === 0) return own;
    if (own.kind !== 'virtual') return lend(own);
    ev.state.forms.set(own, { ...ev.state.formOf(own), ref: lend(ev.state.formOf(own).ref as Plain) });
    return own;
  };

  const body: Block = [];
  let helper: Omit<Helper, 'name' | 'removed'> | undefined;
  ev.follow(body, new State(), () => {
    const own = operands.map(ownOperand);
    const token: Dynamic = { kind: 'dynamic', code: 'null' };
    ev.state.loans.set(loan, token);
    const before = ev.state.clone();
    const result = ev.state.settled(ev.holding([...own, lend(token)], () => inline(ev, callee, own)));
    const resultForm = result.kind === 'virtual' ? ev.state.formOf(result) : undefined;
    const isKept = !isSame(ev.state.loans.get(loan) ?? result, token) || loansOf(resultForm?.ref ?? result).length > 0;
    const isChanged = own.some(
      (each) => each.kind === 'virtual' && (each === result || differ(before, ev.state, each)),
    );
    if (isKept || isChanged || (resultForm && !fitsRegisters(result as Virtual, resultForm))) return;
    send(ev, result, resultForm);
    helper = { result, resultForm };
  });
  if (!helper) return null;
  simplify(body);
  let removed = 0;
  forEachStatement(
    body,
    (statement) => {
      if (statement.kind === 'note' && statement.note.kind === 'virtual') removed += statement.note.count;
    },
    true,
  );
  const code = js`(${commaList(parameters)}) {${print(body, context.marker)}\n}`;
  return { ...helper, removed, name: context.addFunction(callee, code) };
}

/** The class of a static method needs no passing. */
function knownOperand(ev: Evaluator, operand: Dynamic): Value {
  if (!(operand.known instanceof ClassInfo)) throw new Unsupported('a function is passed');
  return { ...operand, code: classNameOf(ev, operand.known) };
}

function send(ev: Evaluator, result: Value, form: Form | undefined): void {
  const { registers } = ev.context;
  const numbers = form ? [...(form.fields?.values() ?? [])] : isNumber(result) ? [result] : [];
  for (const [index, number] of numbers.entries()) {
    ev.run(js`${registers}[${String(index)}] = ${codeFor(number as Plain)}`);
  }
  if (form?.ref && form.flag) ev.run(js`return ${codeFor(form.flag)} ? ${registers} : ${codeFor(form.ref)}`);
  else if (result.kind === 'dynamic' && !isNumber(result)) ev.run(js`return ${escaped(ev, result, 'is returned')}`);
}

function fitsRegisters({ shape }: Virtual, { fields }: Form): boolean {
  return (
    (shape === 'object' || isStruct(shape)) &&
    [...(fields?.values() ?? [])].every(isNumber) &&
    (fields?.size ?? 0) <= 16
  );
}

function differ(before: State, after: State, object: Virtual): boolean {
  const partsOf = ({ fields, ref, flag }: Form) => [...(fields?.values() ?? []), ref, flag];
  const [old, now] = [before, after].map((state) => partsOf(state.formOf(object)));
  return old.length !== now.length || old.some((part, i) => (part && now[i] ? !isSame(part, now[i]) : part !== now[i]));
}
