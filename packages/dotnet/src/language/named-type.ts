import { describeType } from './type-descriptions.js';
import { PrimitiveType, type TypeToken } from './type-token.js';

export type TypeKind = 'class' | 'struct' | 'interface' | 'delegate';

type Test = (value: unknown, type: TypeToken) => boolean;

/** Stands for a type that has no value in JavaScript: a delegate, an attribute, one of .NET's interfaces. */
export class NamedType extends PrimitiveType {
  constructor(
    name: string,
    readonly kind: TypeKind,
    test: Test | undefined,
  ) {
    super(name, null, (value) => test?.(value, this) ?? false);
    describeType(this, name);
  }
}

const byName = /* @__PURE__ */ new Map<string, NamedType>();

/** The same name, spelled as for `describeType`, gives the same token. */
export function namedType(name: string, kind: TypeKind, test?: Test): NamedType {
  return byName.get(name) ?? (byName.set(name, new NamedType(name, kind, test)).get(name) as NamedType);
}
