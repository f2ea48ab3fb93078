/** An async method is a generator that `playerloop/dotnet` runs, since JavaScript's `await` always pauses. */
import { type BoundAwait, isNamed, type Type } from '../../semantics/index.js';
import { binary, call, prefix } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { defaultOf } from './constants.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

/** `returned` is the type that the method is declared to return, and `owner` its `this`. */
export function asyncBodyOf(writer: Writer, returned: Type, owner: Expression, write: () => Statement[]): Expression {
  const [result] = returned.kind === 'named' ? returned.typeArguments : [];
  const returns = result && `${writer.typeFrom('playerloop', 'Routine')}<${spell(writer, result)}>`;
  const runner =
    returned.kind === 'void'
      ? 'asyncVoid'
      : isNamed(returned, 'UnityEngine.Awaitable')
        ? 'asyncAwaitable'
        : 'asyncTask';
  const body = writer.inFrame({ isDetached: true }, write);
  return writer.helper(runner, owner, { kind: 'generator', signature: { parameters: [], returns }, body });
}

export function awaitOf(writer: Writer, { operand, type }: BoundAwait): Expression {
  const code = writer.expression(operand, 'test');
  // The default ValueTask has ended.
  const isValue = isNamed(operand.type, 'System.Threading.Tasks.ValueTask');
  const ended = () => writer.helper('Tasks.FromResult', defaultOf(writer, type));
  const awaited = !isValue ? code : operand.constant === null ? ended() : binary(code, '??', ended());
  return prefix('yield*', call(writer.value('playerloop', 'wait'), awaited));
}
