import type { Node } from 'oxc-parser';
import { type Block, type Code, Excerpt, js } from '../code/code.js';
import { isLibrary } from '../source/engine.js';
import { contains, type NodeOf, unwrap } from '../source/syntax.js';
import { assignment, bind } from './assignments.js';
import { isCompound, jumpIf } from './conditions.js';
import type { Evaluator } from './evaluator.js';
import { charsOf, iterationOver, textSplitIn } from './for-each.js';
import { escaped, returnLoan, returnLoans } from './heap.js';
import { loop } from './loops.js';
import { isStrictlyEqual, isTruthy } from './operators.js';
import { guessOf, nothing, Unsupported, type Value } from './values.js';
import { hasVerbatimHead, isSimplePattern, isVerbatim, isVerbatimDeclarator } from './verbatim.js';

const excerptOf = ({ start, end }: Node) => new Excerpt(start, end);

export function statements(ev: Evaluator, nodes: readonly Node[]): void {
  const isHoisted = (node: Node) => node.type === 'FunctionDeclaration';
  for (const node of [...nodes.filter(isHoisted), ...nodes.filter((each) => !isHoisted(each))]) statement(ev, node);
}

function statement(ev: Evaluator, node: Node, labels: readonly string[] = []): void {
  if (/^TS(TypeAlias|Interface|Declare)|^Empty/.test(node.type) || ('declare' in node && node.declare)) return;
  const { frame } = ev;
  ev.locate(node);
  if (isVerbatim(node, frame.module)) {
    const isLabelled = (each: Node) => 'label' in each && each.label !== null;
    if (contains(node, isLabelled) && node.type.startsWith('For'))
      throw new Unsupported('a loop that declares no variable has a label');
    ev.run([excerptOf(node)]);
    return;
  }
  frame.position = node.start;
  // A breakpoint needs something that starts where the statement does. The block also leaves V8's registers to the next.
  const isBare = frame.module.isEngine || (node.type === 'VariableDeclaration' && declaresReal(ev, node));
  if (isBare || node.type === 'BlockStatement') run(ev, node, labels);
  else ev.region([], () => run(ev, node, labels));
  frame.position = node.end;
  returnLoans(ev);
}

function run(ev: Evaluator, node: Node, labels: readonly string[]): void {
  const breakUnless = (test: Node | null) => {
    if (test) jumpIf(ev, test, false, 'break');
  };
  switch (node.type) {
    case 'ExpressionStatement':
      evaluateForEffect(ev, node.expression);
      break;
    case 'VariableDeclaration':
      for (const declarator of node.declarations) declare(ev, node.kind, declarator);
      break;
    case 'BlockStatement':
      ev.region([], () => statements(ev, node.body));
      break;
    case 'IfStatement':
      ifStatement(ev, node);
      break;
    case 'ReturnStatement':
      leave(ev, node.argument ? ev.evaluate(node.argument) : nothing);
      break;
    case 'ThrowStatement':
      ev.fail([escaped(ev, ev.evaluate(node.argument), 'is thrown')]);
      break;
    case 'BreakStatement':
    case 'ContinueStatement':
      ev.jump(`${node.type === 'BreakStatement' ? 'break' : 'continue'}${node.label ? ` ${node.label.name}` : ''}`);
      break;
    case 'LabeledStatement':
      ev.region([`break ${node.label.name}`], () => statement(ev, node.body, [...labels, node.label.name]));
      break;
    case 'WhileStatement':
      loop(ev, { repeated: node, labels, before: () => breakUnless(node.test), body: () => statement(ev, node.body) });
      break;
    case 'DoWhileStatement':
      loop(ev, { repeated: node, labels, body: () => statement(ev, node.body), after: () => breakUnless(node.test) });
      break;
    case 'ForStatement': {
      const { init, test, update, body } = node;
      if (hasVerbatimHead(node, ev.frame.module)) {
        const head = [new Excerpt(node.start, body.start)];
        loop(ev, { repeated: node, labels, head, body: () => statement(ev, body) });
        break;
      }
      if (init?.type === 'VariableDeclaration') statement(ev, init);
      else if (init) evaluateForEffect(ev, init);
      loop(ev, {
        repeated: { start: init?.end ?? node.start, end: node.end },
        labels,
        before: () => breakUnless(test),
        body: () => statement(ev, body),
        after: () => update && evaluateForEffect(ev, update),
      });
      break;
    }
    case 'ForOfStatement':
    case 'ForInStatement':
      forEach(ev, node, labels);
      break;
    case 'SwitchStatement':
      switchStatement(ev, node);
      break;
    case 'TryStatement':
      tryStatement(ev, node);
      break;
    default:
      throw new Unsupported(
        node.type === 'DebuggerStatement' ? 'it has a debugger statement' : `it has a ${node.type}`,
      );
  }
}

function ifStatement(ev: Evaluator, { test, consequent, alternate, end }: NodeOf<'IfStatement'>): void {
  const otherwise = () => {
    if (alternate) statement(ev, alternate);
    ev.frame.position = end;
  };
  if (!isCompound(test) || (ev.inEngine && !isLibrary(ev.frame.module))) {
    ev.branch(isTruthy(ev, ev.evaluate(test)), () => statement(ev, consequent), otherwise);
    return;
  }
  ev.region(['end if'], () => {
    ev.region(['else'], () => {
      jumpIf(ev, test, false, 'else');
      statement(ev, consequent);
      ev.jump('end if');
    });
    otherwise();
  });
}

function declaresReal({ root, frame }: Evaluator, { start, end }: Node): boolean {
  return frame.owner === root.node && [...root.pinned].some(({ id }) => id.start >= start && id.end <= end);
}

function evaluateForEffect(ev: Evaluator, expression: Node): void {
  const node = unwrap(expression);
  if (node.type === 'AssignmentExpression' && !isVerbatim(node, ev.frame.module)) assignment(ev, node, false);
  else ev.evaluate(node);
}

/** `return value`, from an inlined function or the compiled one. */
export function leave(ev: Evaluator, value: Value): never {
  if (ev.frame.owner !== ev.root.node) ev.jump('return', value);
  const result = value === nothing ? '' : escaped(ev, value, 'is returned');
  for (const [loan, struct] of ev.state.loans) returnLoan(ev, loan, struct);
  ev.run(js`return ${result}`);
  ev.end();
}

function declare(ev: Evaluator, kind: string, declarator: NodeOf<'VariableDeclarator'>): void {
  const { id, init } = declarator;
  if (kind.endsWith('using')) throw new Unsupported('it has a using declaration');
  const { frame } = ev;
  const { loops } = frame;
  // A pattern's defaults are evaluated after what follows them, so their variables must stay live meanwhile.
  if (contains(id, ({ type }) => type === 'AssignmentPattern')) frame.loops = [...loops, id];
  if (isVerbatimDeclarator(declarator) || (kind === 'var' && !init)) ev.run(js`${kind} ${excerptOf(declarator)}`);
  else bind(ev, id, init ? ev.evaluate(init) : nothing, init ?? undefined);
  frame.loops = loops;
}

function forEach(ev: Evaluator, node: NodeOf<'ForOfStatement' | 'ForInStatement'>, labels: readonly string[]): void {
  const { kind, declarations } = node.left as NodeOf<'VariableDeclaration'>;
  const { id } = declarations[0];
  const text = node.type === 'ForOfStatement' && !ev.inEngine ? textSplitIn(node.right) : undefined;
  const collection = text ? charsOf(ev, text) : ev.evaluate(node.right);
  const source = escaped(ev, collection, 'is looped over');
  if (kind.endsWith('using') || ('await' in node && node.await))
    throw new Unsupported('it has a loop that disposes or awaits');
  const { head, item } = iterationOver(ev, node, source, !!text);
  const guess = ev.context.guesser.ofMember(guessOf(collection), undefined);
  loop(ev, {
    repeated: { start: node.left.start - 1, end: node.end },
    labels,
    head,
    before() {
      if (isSimplePattern(id)) bind(ev, id, ev.compute(item, { guess }));
      else ev.run(js`${kind} ${excerptOf(id)} = ${item}`);
    },
    body: () => statement(ev, node.body),
  });
}

/** Blocks within blocks, one for each case: the tests break out to a case's code, which falls through to the next. */
function switchStatement(ev: Evaluator, { discriminant, cases, end }: NodeOf<'SwitchStatement'>): void {
  const declared = cases.flatMap(({ consequent }) => consequent).filter(({ type }) => type.endsWith('Declaration'));
  if (declared.some((node) => declaresReal(ev, node))) {
    throw new Unsupported('a case without braces declares what a closure uses');
  }
  const choose = () => {
    const value = ev.evaluate(discriminant);
    for (const [index, { test }] of cases.entries()) {
      if (!test) continue;
      const matches = isStrictlyEqual(
        ev,
        value,
        ev.holding([value], () => ev.evaluate(test)),
      );
      ev.branch(
        matches,
        () => ev.jump(`case ${index}`),
        () => {},
      );
      ev.frame.position = discriminant.end;
    }
    const fallback = cases.findIndex(({ test }) => !test);
    ev.jump(fallback < 0 ? 'break' : `case ${fallback}`);
  };
  const through = (index: number): void => {
    if (index < 0) {
      choose();
      return;
    }
    const clause = cases[index];
    ev.region(
      [`case ${index}`],
      () => through(index - 1),
      () => {
        ev.frame.position = clause.start;
      },
    );
    statements(ev, clause.consequent);
  };
  // A test is evaluated before the cases above it, whose variables must stay live meanwhile.
  const { frame } = ev;
  const acts = ({ type }: Node) => !/^(Literal|Identifier|MemberExpression|UnaryExpression|ThisExpression)$/.test(type);
  if (cases.some(({ test }) => test && contains(test, acts)))
    frame.loops = [...frame.loops, { start: discriminant.end, end }];
  const { loops } = frame;
  ev.region(
    ['break'],
    () => through(cases.length - 1),
    () => {
      frame.position = end;
      frame.loops = loops.filter((range) => range.end !== end || range.start !== discriminant.end);
    },
  );
}

function tryStatement(ev: Evaluator, { block, handler, finalizer }: NodeOf<'TryStatement'>): void {
  const heads: Code[] = [js`try `];
  if (handler) heads.push(handler.param ? js` catch (${excerptOf(handler.param)}) ` : js` catch `);
  if (finalizer) heads.push(js` finally `);
  const parts = [block, handler?.body, finalizer].flatMap((part) => part ?? []);
  const blocks = parts.map((): Block => []);
  const { state } = ev;
  // After an exception it is unknown which loans were given back, so none is.
  state.loans.clear();
  ev.emit({ kind: 'blocks', heads, blocks, at: ev.at });
  const paths = parts.map((part, index) => ev.follow(blocks[index], state.clone(), () => statements(ev, part.body)));
  ev.join(finalizer ? paths.slice(0, -1) : paths);
}
