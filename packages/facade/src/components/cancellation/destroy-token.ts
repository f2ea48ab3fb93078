import { enter, leave } from '#ecs-core';
import { State } from '../../base/state.js';
import type { Component } from '../../objects/component.js';
import { engineOf } from '../../objects/engine-object.js';
import { CancellationToken } from './cancellation-token.js';

/** Not a field of the script, as few scripts ask for a token. */
const tokens = new WeakMap<Component, CancellationToken>();

export function destroyTokenOf(script: Component): CancellationToken {
  const known = tokens.get(script);
  if (known) return known;
  const token = CancellationToken.$create();
  tokens.set(script, token);
  if (script.$entity === 0 || (script.$state & State.onDestroySent) !== 0) token.$cancel();
  else {
    const { core, destruction } = engineOf(script);
    destruction.whenDestroyed(script, () => {
      const previous = enter(core);
      for (const error of token.$cancel()) core.log.exception(error, script);
      leave(previous);
    });
  }
  return token;
}
