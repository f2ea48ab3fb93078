/**
 * Turns an async body into a generator that `playerloop/dotnet` runs. JavaScript's `await` always pauses, and C#'s goes on
 * at once after a task that has ended.
 *
 *     async Task F() { await G(); }   becomes   Task F() { return asyncTask(this, function* () { yield* wait(G()); }); }
 *     new Box { Size = await G() }    becomes   created = new Box(), created.Size = yield* wait(G()), created
 */
import type { Facts } from '../analysis/facts.js';
import {
  type BoundAwait,
  type BoundBody,
  type BoundExpression,
  type BoundNew,
  type BoundNode,
  type BoundWith,
  conciseBody,
  contains,
  invokeOf,
  isNamed,
  type NamedType,
  type Type,
  typeIn,
} from '../semantics/index.js';
import { intrinsic, spanOf } from './build.js';
import type { Pass } from './pass.js';
import { rewrite, substituted } from './rewrite.js';
import { Spills } from './spills.js';

export const lowerAsync: Pass = (code, facts, member) => {
  const isAsync = member.kind === 'method' && member.isAsync && 'block' in code;
  const isAsyncFunction = (node: BoundNode) =>
    (node.kind === 'lambda' && node.isAsync) || (node.kind === 'localFunction' && node.method.isAsync);
  if (!isAsync && !facts.nodesOf.get(member)?.some(isAsyncFunction)) return code;
  const lowered = rewrite(code, (node) => {
    switch (node.kind) {
      case 'await':
        return withDefaultTask(node);
      case 'new':
      case 'with':
        return withInlineInitializer(facts, node);
      case 'localFunction':
        return node.method.isAsync ? { ...node, body: asGenerator(node.body, node.method.type) } : node;
      case 'lambda': {
        const result = () => typeIn(node.type as NamedType, invokeOf(node.type).type);
        return node.isAsync ? { ...node, body: asGenerator(node.body, result()) } : node;
      }
      default:
        return node;
    }
  });
  return isAsync ? { ...lowered, ...asGenerator(lowered as typeof lowered & BoundBody, member.type) } : lowered;
};

/** `type` is what the function is declared to return. */
function asGenerator(body: BoundBody, type: Type): BoundBody {
  const syntax = spanOf(body.block.syntax);
  const runner =
    type.kind === 'void' ? 'asyncVoid' : isNamed(type, 'UnityEngine.Awaitable') ? 'asyncAwaitable' : 'asyncTask';
  const run = { kind: 'asyncRun', syntax, type, runner, body } as const;
  return conciseBody(
    type.kind === 'void' ? { kind: 'expression', syntax, expression: run } : { kind: 'return', syntax, value: run },
  );
}

/** The default ValueTask is null here, and has ended. */
function withDefaultTask(node: BoundAwait): BoundAwait {
  const { operand: left, syntax, type } = node;
  if (!isNamed(left.type, 'System.Threading.Tasks.ValueTask')) return node;
  const right = intrinsic({ syntax, type: left.type }, 'Tasks.FromResult', { kind: 'discard', syntax, type });
  return {
    ...node,
    operand: left.constant === null ? right : { kind: 'coalesce', syntax, type: left.type, left, right },
  };
}

/** An initializer may be printed as a function, inside which a generator cannot pause. */
function withInlineInitializer(facts: Facts, node: BoundNew | BoundWith): BoundExpression {
  const { initializer } = node;
  if (!initializer || !contains(initializer.steps, ({ kind }) => kind === 'await')) return node;
  const spills = new Spills(facts);
  const created = spills.always({ ...node, initializer: { ...initializer, steps: [] } }, 'created');
  spills.steps.push(...initializer.steps.map((step) => substituted(step, initializer.target, created)));
  return spills.before(created, node);
}
