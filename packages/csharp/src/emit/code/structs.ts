/** The copies of structs that lower/copies.ts has asked for. */
import { mayBeStruct } from '../../analysis/structs.js';
import { type BoundCopy, type Type, withoutNullable } from '../../semantics/index.js';
import { binary, cast, invoke, nothing } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

export function cloned(writer: Writer, code: Expression, type: Type): Expression {
  if (!mayBeStruct(type)) return code;
  if (withoutNullable(type).kind === 'typeParameter') return writer.helper('copyOf', code);
  return type.kind === 'nullable'
    ? binary(invoke({ kind: 'optional', operand: code }, 'clone'), '??', nothing)
    : invoke(code, 'clone');
}

export function copyOf(writer: Writer, { operand, type, isElided }: BoundCopy): Expression {
  const code = writer.expression(operand);
  return isElided ? cast(code, spell(writer, type)) : cloned(writer, code, type);
}
