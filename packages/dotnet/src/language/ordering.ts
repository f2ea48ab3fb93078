import { compare, compareOrdinal } from '../equality.js';
import { CompositeType, Types, type TypeToken } from './type-token.js';

/** How a type's values are ordered. Only a `char` needs to be told apart: it goes by its code, and a string does not. */
export function orderOf(type: TypeToken): (a: unknown, b: unknown) => number {
  if (type === Types.char) return compareOrdinal as typeof compare;
  if (!(type instanceof CompositeType)) return compare;
  const orders = type.typeArguments.map(orderOf);
  if (type.composition.underlying) return orders[0];
  return (a, b) => {
    const [first, second] = [a, b].map((each) => Object.values(each as object));
    for (const [at, order] of orders.entries()) {
      const result = order(first[at], second[at]);
      if (result !== 0) return result;
    }
    return 0;
  };
}
