/** The tokens of the value types that are made of others. The same parts give the same token. */
import { KeyValuePair } from '../collections/key-value-pair.js';
import { formatValue } from '../text/format.js';
import { namedType } from './named-type.js';
import { TokenTable } from './token-table.js';
import { formatTuple, TupleValue, tuple } from './tuples.js';
import { isInstance } from './type-tests.js';
import { CompositeType, type Composition, defaultOf, hiddenTypes, Types, type TypeToken } from './type-token.js';

const nullables = /* @__PURE__ */ new TokenTable<CompositeType>();
const tuples = /* @__PURE__ */ new TokenTable<CompositeType>();
const pairs = /* @__PURE__ */ new TokenTable<CompositeType>();

/** `typeof(T?)`. */
export function nullableType(underlying: TypeToken): TypeToken {
  const create = () =>
    new CompositeType(namedType('System.Nullable<>', 'struct'), [underlying], {
      underlying,
      test: (value) => isInstance(value, underlying),
      mark: () => {},
      create: () => null,
      format: (value, format) => formatValue(value, format, underlying),
    });
  return nullables.of([underlying], create);
}

/** A value that was marked must have the same parts. `object` stands for a part whose type the program cannot see. */
function markable(definition: TypeToken, parts: TypeToken[], composition: Omit<Composition, 'mark'>): CompositeType {
  const isSame = (part: TypeToken, at: number) => part === parts[at] || [part, parts[at]].includes(Types.object);
  const type: CompositeType = new CompositeType(definition, parts, {
    ...composition,
    test(value) {
      const marked = hiddenTypes.get(value as object) ?? type;
      return composition.test(value) && marked.definition === definition && marked.typeArguments.every(isSame);
    },
    mark: (value) => hiddenTypes.set(value, type),
  });
  return type;
}

/** `typeof((A, B))`. */
export function tupleType(...elements: TypeToken[]): TypeToken {
  const create = () =>
    markable(namedType(`System.ValueTuple<${','.repeat(elements.length - 1)}>`, 'struct'), elements, {
      test: (value) => value instanceof TupleValue && Object.keys(value).length === elements.length,
      create: () => tuple(...elements.map(defaultOf)),
      format: (value) => formatTuple(value, elements),
    });
  return tuples.of(elements, create);
}

/** `typeof(KeyValuePair<K, V>)`. */
export function pairType(key: TypeToken, value: TypeToken): TypeToken {
  const create = () =>
    markable(KeyValuePair, [key, value], {
      test: (pair) => pair instanceof KeyValuePair,
      create: () => new KeyValuePair(defaultOf(key), defaultOf(value)),
      format: ({ Key, Value }: KeyValuePair<unknown, unknown>) =>
        `[${formatValue(Key, undefined, key)}, ${formatValue(Value, undefined, value)}]`,
    });
  return pairs.of([key, value], create);
}
