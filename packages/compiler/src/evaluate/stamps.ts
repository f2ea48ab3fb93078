/*
 * Inlining from another of the user's modules. That module *stamps* its functions and classes with a digest of its
 * text (`module/stamps.ts`). A copy of their code runs only where the callee has the stamp of the text that was copied.
 */
import { createHash } from 'node:crypto';
import { type Code, js, type Piece } from '../code/code.js';
import { ClassInfo, type FunctionInfo } from '../source/declarations.js';
import type { SourceModule } from '../source/source-module.js';

const digests = new WeakMap<SourceModule, string>();

export function stampOf({ module, node }: ClassInfo | FunctionInfo): string {
  const digest = digests.get(module) ?? createHash('sha256').update(module.text).digest('base64url').slice(0, 16);
  digests.set(module, digest);
  return JSON.stringify(`${digest}:${node.start}`);
}

/** Only what the top level declares exists once, with one set of variables round it. */
export function canBeStamped(info: ClassInfo | FunctionInfo): boolean {
  const { module, node } = info instanceof ClassInfo ? info : (info.member?.owner ?? info);
  const isDecorated = 'decorators' in node && node.decorators.length > 0;
  const name = info instanceof ClassInfo ? info.name : (info.member?.owner.name ?? info.name);
  const binding = module.scopes.top.bindings.get(name);
  return !module.isEngine && !isDecorated && binding !== undefined && module.resolve(binding.id)?.node === node;
}

export function hasStamp(value: Piece | Code, info: ClassInfo | FunctionInfo): Code {
  return js`(${value}?.$source === ${stampOf(info)} && ${value}.$self === ${value})`;
}
