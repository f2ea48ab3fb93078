/** Short ways to make the tree. */
import { quote } from './text.js';
import type { Expression, Parameter, Statement } from './tree.js';

export const word = (text: string): Expression => ({ kind: 'word', text });
export const self = word('this');
export const nothing = word('null');
export const text = (value: string): Expression => word(quote(value));
export const member = (object: Expression, name: string): Expression => ({ kind: 'member', object, name });
export const index = (object: Expression, at: Expression): Expression => ({ kind: 'index', object, index: at });
export const call = (callee: Expression, ...args: Expression[]): Expression => ({ kind: 'call', callee, args });
export const array = (items: Expression[]): Expression => ({ kind: 'array', items });
export const prefix = (operator: string, operand: Expression): Expression => ({ kind: 'prefix', operator, operand });
export const cast = (operand: Expression, type: string): Expression => ({ kind: 'cast', operand, type });

export function number(value: number | bigint): Expression {
  if (value < 0 || Object.is(value, -0)) return prefix('-', number(-value));
  return word(typeof value === 'bigint' ? `${value}n` : String(value).replace('e+', 'e'));
}

export function invoke(object: Expression, name: string, ...args: Expression[]): Expression {
  return { kind: 'call', callee: member(object, name), args };
}

export function genericCall(callee: Expression, typeArguments: string[], ...args: Expression[]): Expression {
  return { kind: 'call', callee, typeArguments, args };
}

export function construct(callee: Expression, args: Expression[] = [], typeArguments?: string[]): Expression {
  return { kind: 'new', callee, args, typeArguments };
}

export function binary(left: Expression, operator: string, right: Expression): Expression {
  return { kind: 'binary', operator, left, right };
}

export function assign(left: Expression, right: Expression, operator = '='): Expression {
  return { kind: 'assignment', operator, left, right };
}

export function conditional(test: Expression, whenTrue: Expression, whenFalse: Expression): Expression {
  return { kind: 'conditional', test, whenTrue, whenFalse };
}

export function sequence(items: Expression[]): Expression {
  const flat = items.flatMap((item) => (item.kind === 'sequence' ? item.items : item));
  return flat.length === 1 ? flat[0] : { kind: 'sequence', items: flat };
}

export function object(entries: [key: string, value: Expression][]): Expression {
  return { kind: 'object', entries: entries.map(([key, value]) => ({ key, value })) };
}

export function arrow(names: string[], body: Expression | Statement[]): Expression {
  return { kind: 'arrow', signature: { parameters: names.map((name) => ({ name })) }, body };
}

export const isWord = (code: Expression, spelling: string) => code.kind === 'word' && code.text === spelling;
export const isNull = (code: Expression) => binary(code, '==', nothing);
export const isNotNull = (code: Expression) => binary(code, '!=', nothing);

const opposites: Record<string, string> = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };

export function not(test: Expression): Expression {
  if (test.kind === 'prefix' && test.operator === '!') return test.operand;
  if (test.kind === 'binary' && test.operator in opposites) return { ...test, operator: opposites[test.operator] };
  return prefix('!', test);
}

/** The tests joined by `&&`, without those that are plainly true. */
export function all(tests: Expression[]): Expression {
  const needed = tests.filter((test) => !isWord(test, 'true'));
  return needed.length === 0 ? word('true') : needed.reduce((left, right) => binary(left, '&&', right));
}

export const any = (tests: Expression[]) => tests.reduce((left, right) => binary(left, '||', right));

export const run = (expression: Expression): Statement => ({ kind: 'expression', expression });
export const jump = (keyword: string, value?: Expression): Statement => ({ kind: 'jump', keyword, value });
export const comments = (leading: string[]): Statement => ({ kind: 'comments', leading });
export const block = (body: Statement[], head?: string): Statement => ({ kind: 'block', head, body });

export function declare(keyword: 'const' | 'let', name: string, value?: Expression, type?: string): Statement {
  return { kind: 'variables', keyword, variables: [{ name, type, value }] };
}

export function when(test: Expression, whenTrue: Statement[], whenFalse?: Statement[]): Statement {
  return { kind: 'if', test, whenTrue, whenFalse, isBare: true };
}

/** A method, an accessor or a constructor. `head` has its modifiers and name. */
export function method(head: string, parameters: Parameter[], returns?: string, body?: Statement[]): Statement {
  return { kind: 'function', head, signature: { parameters, returns }, body };
}

/** An accessor that only reads or writes another place. */
export function forwarding(verb: 'get' | 'set', name: string, type: string, place: Expression, modifiers = '') {
  const head = `${modifiers}${verb} ${name}`;
  return verb === 'get'
    ? method(head, [], type, [jump('return', place)])
    : method(head, [{ name: 'value', type }], undefined, [run(assign(place, word('value')))]);
}

/** A loop that runs once, unless `continue label` starts it again. */
export function relay(label: string, statements: Statement[]): Statement {
  return { kind: 'labeled', label, statement: { kind: 'for', steps: [], body: [...statements, jump('break')] } };
}

/** Gives the statement a blank line above it, unless it has one. */
export function setApart(statement: Statement): Statement {
  if (statement.leading?.[0] !== '') statement.leading = ['', ...(statement.leading ?? [])];
  return statement;
}

/** `a, b` as the statements `a; b;`. */
export function runEach(expression: Expression): Statement[] {
  return expression.kind === 'sequence' ? expression.items.map(run) : [run(expression)];
}

/** `a.b.c` as text, or undefined for anything but such a path. */
export function pathOf(code: Expression): string | undefined {
  if (code.kind === 'word') return code.text;
  const start = code.kind === 'member' ? pathOf(code.object) : undefined;
  return start && code.kind === 'member' ? `${start}.${code.name}` : undefined;
}
