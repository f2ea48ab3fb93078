import type { BoundAsyncRun, BoundBody } from '../../semantics/index.js';
import { invoke, self, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { statementsOf } from './statement-lists.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

/** The `this` of the generator that runs a body. */
export function ownerOfBody({ site }: Writer, { copiesThis }: BoundBody): Expression {
  return copiesThis ? invoke(self, 'clone') : site?.isStatic ? word('undefined') : self;
}

export function asyncRunOf(writer: Writer, { runner, type, body }: BoundAsyncRun): Expression {
  const [result] = type.kind === 'named' ? type.typeArguments : [];
  const returns = result && `${writer.typeFrom('playerloop', 'Routine')}<${spell(writer, result)}>`;
  const steps = writer.inFrame({ isDetached: true }, () => statementsOf(writer, body));
  return writer.helper(runner, ownerOfBody(writer, body), {
    kind: 'generator',
    signature: { parameters: [], returns },
    body: steps,
  });
}
