/*
 * Folds temporaries that are used once back into expressions. The result takes half the bytecode, which counts
 * towards what V8 will inline and optimize.
 */
import {
  type Block,
  blocksOf,
  type Code,
  codeOf,
  forEachStatement,
  js,
  type Label,
  type Statement,
  Temp,
} from './code.js';

type Assignment = Statement & { kind: 'assign' };

/** How far back a value is looked for. */
const reach = 24;

export function compact(body: Block): void {
  const uses = new Map<Temp, number>();
  const assignments = new Map<Temp, number>();
  const targets = new Set<Label | undefined>();
  const count = (counts: Map<Temp, number>, temp: Temp, by = 1) => counts.set(temp, (counts.get(temp) ?? 0) + by);
  forEachStatement(body, (statement) => {
    if (statement.kind === 'break') targets.add(statement.label);
    if (statement.kind === 'assign') count(assignments, statement.target);
    for (const piece of codeOf(statement)) if (piece instanceof Temp) count(uses, piece);
  });
  const isSingle = (each: Statement): each is Assignment =>
    each.kind === 'assign' && !each.target.hint && uses.get(each.target) === 1 && assignments.get(each.target) === 1;

  const visit = (block: Block): void => {
    const done: Block = [];
    const add = (statement: Statement): void => {
      if (statement.kind === 'blocks' && statement.label && !statement.isScope && !targets.has(statement.label)) {
        statement.blocks[0].forEach(add);
        return;
      }
      blocksOf(statement).forEach(visit);
      const choice = asChoice(statement);
      if (choice) count(assignments, choice.target, -1);
      done.push(withOperands(choice ?? statement, done, isSingle, choice !== undefined));
    };
    block.splice(0).forEach(add);
    for (const statement of done) block.push(statement);
  };
  visit(body);
}

/** `if (test) t = a; else t = b;` as one assignment. */
function asChoice(statement: Statement): Assignment | undefined {
  if (statement.kind !== 'if' || statement.blocks.some(({ length }) => length !== 1)) return undefined;
  const [[a], [b]] = statement.blocks;
  if (a.kind !== 'assign' || b.kind !== 'assign' || a.target !== b.target) return undefined;
  const code = js`(${statement.code}) ? (${a.at}${a.code}) : (${b.at}${b.code})`;
  return { kind: 'assign', target: a.target, code, pure: false, at: statement.at };
}

/** Moves into a statement the values that those before it compute only for it. */
function withOperands(
  statement: Statement,
  before: Block,
  isSingle: (each: Statement) => each is Assignment,
  isFolded: boolean,
): Statement {
  if (!('code' in statement)) return statement;
  let { code } = statement;
  let pure = statement.kind === 'assign' && statement.pure;
  let hasEffects = isFolded;
  const passed: Assignment[] = [];
  for (let i = before.length - 1; i >= 0 && passed.length < reach; i--) {
    const earlier = before[i];
    if (earlier.kind === 'note') continue;
    if (earlier.kind !== 'assign') break;
    const index = isSingle(earlier) ? code.indexOf(earlier.target) : -1;
    const isCalled = String(code[index + 1]).startsWith('(');
    const keepsOrder =
      earlier.pure && !hasEffects
        ? !passed.some(({ target }) => earlier.code.includes(target))
        : passed.length === 0 && comesFirst(code, index);
    if (index >= 0 && !isCalled && keepsOrder) {
      code = [...code.slice(0, index), ...js`(${earlier.at}${earlier.code})${statement.at}`, ...code.slice(index + 1)];
      pure &&= earlier.pure;
      hasEffects ||= !earlier.pure;
      before.splice(i, 1);
    } else if (earlier.pure) passed.push(earlier);
    else break;
  }
  return statement.kind === 'assign' ? { ...statement, code, pure } : { ...statement, code };
}

/** Whether the piece at `index` is sure to be evaluated, with nothing before it but names and constants. */
function comesFirst(code: Code, index: number): boolean {
  const before = code.slice(0, Math.max(index, 0)).filter((piece) => typeof piece === 'string');
  return !/[?.[)`]|&&|\|\|/.test(before.join(''));
}
