/** Ways in which C# makes an object. */

import { copyOf } from '../equality.js';
import { formatValue } from '../text/format.js';
import { notNull } from './type-tests.js';
import { hiddenTypes } from './type-token.js';

/** `new T { A = 1 }`. */
export function initialize<T extends object>(target: T, members: NoInfer<Partial<T>>): T {
  return Object.assign(target, members);
}

/** `new T { ... }` with indexers, calls of `Add` or nested initializers. */
export function build<T>(target: T, steps: (target: T) => void): T {
  steps(target);
  return target;
}

/** `MemberwiseClone`, and the copy that `with` changes. */
export function shallowCopy<T extends object>(original: T): T {
  const copy = Object.create(Object.getPrototypeOf(original));
  for (const [key, value] of Object.entries(original)) copy[key] = copyOf(value);
  return copy;
}

/** `value.ToString()` of an `object`. Unlike `formatValue`, it throws for null, and gives the null that an override returns. */
export function stringOf(value: unknown): string {
  const { ToString } = notNull(value) as { ToString?(): string };
  return typeof value === 'object' && ToString && !hiddenTypes.has(value as object)
    ? ToString.call(value)
    : formatValue(value);
}
