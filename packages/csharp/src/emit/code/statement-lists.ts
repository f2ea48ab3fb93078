/** Lists of statements, with what reaches over several: local functions, `using` declarations and labels. */
import {
  type BoundBody,
  type BoundResource,
  type BoundStatement,
  contains,
  type LabelSymbol,
  type LocalSymbol,
} from '../../semantics/index.js';
import { assign, block, declare, jump, number, relay, run, word } from '../output/build.js';
import type { Case, Statement } from '../output/tree.js';
import { closingOf, commented } from './comments.js';
import { within } from './jumps.js';
import { declarationOf, declareEmpty, withTemporaries } from './locals.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

export function statementListOf(writer: Writer, statements: readonly BoundStatement[]): Statement[] {
  const functions = statements.filter((each) => each.kind === 'localFunction');
  for (const { method } of functions) writer.declare(method);
  const callsOne = (code: BoundStatement) =>
    contains(
      code,
      (each) => each !== code && 'method' in each && functions.some(({ method }) => method === each.method),
    );
  const firstCall = functions.length > 0 ? statements.findIndex(callsOne) : -1;
  const hasLabels = statements.some(({ kind }) => kind === 'labeled');
  if (firstCall < 0 && !hasLabels) return inOrder(writer, statements);

  // A function that is called above its place moves to the top. So do constants, which a call or a jump may pass over.
  const moved = statements.filter((each, at) => each.kind === 'localFunction' && (hasLabels || at > firstCall));
  const constants = hasLabels || moved.length > 0 ? statements.filter(declaresConstants) : [];
  // From there it sees the later variables, but for those in the `try` of a `using`, and it cannot assign them early.
  const firstUsing = statements.findIndex(isUsingDeclaration);
  const outOfReach = statements.flatMap((each, at) =>
    localsOf(each).filter((local) => (firstUsing >= 0 && at >= firstUsing) || (at > firstCall && local.isReassigned)),
  );
  const ahead = [...constants, ...moved];
  const used = outOfReach.filter((local) => local.constant === undefined && uses(moved, local));
  const written = [...straight(writer, constants), ...hoist(writer, used)];
  const rest = inOrder(
    writer,
    statements.filter((each) => !ahead.includes(each)),
  );
  return [...written, ...straight(writer, moved), ...rest];
}

export function statementsOf(writer: Writer, { block: { statements, syntax } }: Pick<BoundBody, 'block'>): Statement[] {
  return [...statementListOf(writer, statements), ...closingOf(syntax)];
}

export const declaresConstants = (node: BoundStatement) =>
  node.kind === 'declaration' && node.declarators.every(({ local }) => local.constant !== undefined);

const isUsingDeclaration = (node: BoundStatement) => node.kind === 'using' && !node.body;

export const uses = (code: unknown, local: LocalSymbol) =>
  contains(code, (node) => 'variable' in node && node.variable === local);

/** No jump may pass a `using` declaration, so the labels before it and those after it are apart. */
function inOrder(writer: Writer, statements: readonly BoundStatement[]): Statement[] {
  const at = statements.findIndex(isUsingDeclaration);
  const using = statements[at];
  if (using?.kind !== 'using') return withLabels(writer, statements);
  return [
    ...withLabels(writer, statements.slice(0, at)),
    ...commented(using.syntax, [
      ...declareEmpty(writer, using.declares),
      ...disposing(writer, using.resources, () => inOrder(writer, statements.slice(at + 1))),
    ]),
  ];
}

const straight = (writer: Writer, statements: readonly BoundStatement[]) =>
  statements.flatMap((each) => writer.statement(each));

/** The body of an `if` or a loop. */
export function embedded(writer: Writer, statement: BoundStatement, first: () => Statement[] = () => []): Statement[] {
  return writer.inScope(() => {
    const start = first();
    if (statement.kind !== 'block') return [...start, ...writer.statement(statement)];
    const syntax = { ...statement.syntax, blankBefore: false };
    return [...start, ...commented(syntax, statementsOf(writer, { block: statement }))];
  });
}

export function disposing(
  writer: Writer,
  [resource, ...others]: readonly BoundResource[],
  body: () => Statement[],
): Statement[] {
  if (!resource) return body();
  const { local, value } = resource;
  const held = local ? undefined : writer.freshName('resource');
  const spelled = () => (value?.constant === null ? spell(writer, value.type) : undefined);
  const start = withTemporaries(writer, () =>
    local
      ? declarationOf(writer, { syntax: local.syntax, local, value })
      : [declare('const', held as string, value && writer.expression(value), spelled())],
  );
  const name = word(held ?? writer.nameOf(local as LocalSymbol));
  return [
    ...start,
    {
      kind: 'try',
      body: writer.inScope(() => disposing(writer, others, body)),
      finally: [run(writer.helper('dispose', name))],
    },
  ];
}

/** Declares up front what the statements declare, as a jump may pass over it or leave its JavaScript scope. */
export function hoist(writer: Writer, locals: readonly LocalSymbol[]): Statement[] {
  const declarations = declareEmpty(writer, locals);
  for (const local of locals) writer.hoisted.add(local);
  return declarations;
}

export function localsOf(statement: BoundStatement): LocalSymbol[] {
  const resources = statement.kind === 'using' && !statement.body ? statement.resources : [];
  const own = statement.kind === 'declaration' ? statement.declarators : resources;
  return [...(statement.declares ?? []), ...own.flatMap(({ local }) => local ?? [])];
}

interface Stretch {
  readonly label: LabelSymbol | undefined;
  readonly statements: BoundStatement[];
}

/** The statements before the first label, and then those from each label to the next. */
export function stretchesOf(statements: readonly BoundStatement[]): Stretch[] {
  const stretches: Stretch[] = [{ label: undefined, statements: [] }];
  for (const statement of statements) {
    if (statement.kind !== 'labeled') stretches[stretches.length - 1].statements.push(statement);
    // What is left of the label is its comments.
    else stretches.push({ label: statement.label, statements: [{ kind: 'empty', syntax: statement.syntax }] });
  }
  return stretches;
}

export function jumpsTo(code: unknown, label: LabelSymbol | undefined): boolean {
  return contains(code, (node) => node.kind === 'goto' && node.label === label);
}

function withLabels(writer: Writer, statements: readonly BoundStatement[]): Statement[] {
  const stretches = stretchesOf(statements);
  if (stretches.length === 1) return straight(writer, statements);
  const shared = stretches.flatMap((stretch, at) =>
    stretch.statements.flatMap(localsOf).filter((local) => local.isCaptured || uses(stretches.slice(at + 1), local)),
  );
  const declarations = hoist(writer, shared);
  const jumpsBack = stretches.some(({ label }, at) => jumpsTo(stretches.slice(at), label));
  return [...declarations, ...(jumpsBack ? stateMachine(writer, stretches) : nestedBlocks(writer, stretches))];
}

/** A jump forwards leaves a block that ends where the label stands. */
function nestedBlocks(writer: Writer, stretches: readonly Stretch[]): Statement[] {
  const names = stretches.map(({ label }) => label && writer.freshName(label.name));
  for (const [at, { label }] of stretches.entries())
    if (label) writer.frame.labels.set(label, () => [jump(`break ${names[at]}`)]);
  return stretches.reduce<Statement[]>((before, { statements }, at) => {
    const label = names[at];
    return [
      ...(label ? [{ kind: 'labeled', label, statement: block(before) } as const] : before),
      ...straight(writer, statements),
    ];
  }, []);
}

function stateMachine(writer: Writer, stretches: readonly Stretch[]): Statement[] {
  const [step, loop] = [writer.freshName('step'), writer.freshName('steps')];
  for (const [at, { label }] of stretches.entries()) {
    if (label) writer.frame.labels.set(label, () => [run(assign(word(step), number(at))), jump(`continue ${loop}`)]);
  }
  const cases = within(writer, { kind: 'relay' }, () =>
    stretches.map(
      ({ statements, label }, at): Case => ({
        tests: [number(at)],
        body: straight(writer, statements),
        leading: label && [`// ${label.name}`],
      }),
    ),
  );
  return [declare('let', step, number(0)), relay(loop, [{ kind: 'switch', value: word(step), cases }])];
}
