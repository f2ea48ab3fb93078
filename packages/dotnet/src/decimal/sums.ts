import { InvalidOperationException } from '../exceptions.js';
import { from } from '../linq/enumerable.js';
import { Decimal } from './decimal.js';

const itself = (item: unknown) => item as Decimal;

/** LINQ's operators on `decimal`s. They are apart from the others, which so do without decimal.js. */
export class Decimals {
  /** The sum of the elements, or of what `select` makes of them. Nulls count as 0. */
  static Sum<T>(source: Iterable<T>, select: (item: T) => Decimal | null = itself): Decimal {
    return from(source).Aggregate(Decimal.Zero, (sum, item) => sum.add(select(item) ?? Decimal.Zero));
  }

  /** The mean. Throws `InvalidOperationException` if there are no elements. */
  static Average<T>(source: Iterable<T>, select: (item: T) => Decimal = itself): Decimal {
    const values = from(source).Select(select).ToArray();
    if (values.length === 0) throw new InvalidOperationException('Sequence contains no elements');
    return Decimals.Sum(values).div(Decimal.from(values.length));
  }
}
