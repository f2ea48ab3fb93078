/** An operator on nullable values, as null tests around the plain operator. */
import { isRepeatable } from '../analysis/effects.js';
import type { Facts } from '../analysis/facts.js';
import {
  type BoundExpression,
  converted,
  nullType,
  sameType,
  type TypeSymbol,
  withoutNullable,
  withoutUpcasts,
} from '../semantics/index.js';
import { binary, type Like, literal } from './build.js';
import { Spills } from './spills.js';

/** If an operand is null, it gives null, or what `comparison` makes of that. */
export function lifted(
  facts: Facts,
  like: Like,
  operands: readonly BoundExpression[],
  apply: (values: BoundExpression[]) => BoundExpression,
  comparison?: string,
): BoundExpression {
  const spills = new Spills(facts);
  const values = operands
    .map(withoutUpcasts)
    .map((each, at) => (isRepeatable(operands[at + 1]) ? spills.unlessRepeatable(each) : spills.always(each)));
  const nullable = values.filter(({ type, constant }) => type.kind === 'nullable' || constant === null);
  const result = apply(
    values.map((value, at) => {
      const type = withoutNullable(operands[at].type);
      return sameType(value.type, type) ? value : converted(value, type, 'identity');
    }),
  );
  if (nullable.length === 0) return spills.before(result);
  const { syntax, type } = like;
  const bool = { syntax, type: (facts.compilation.findType('System.Boolean') as TypeSymbol).type };
  const nothing = literal({ syntax, type: nullType }, null);
  const each = (test: '==' | '!=', join: '&&' | '||') =>
    nullable
      .map((value) => binary(bool, 'nullTest', value, test, nothing))
      .reduce((left, right) => binary(bool, 'bool', left, join, right));
  const orElse = (whenTrue: BoundExpression) =>
    spills.before({ kind: 'conditional', syntax, type, condition: each('==', '||'), whenTrue, whenFalse: result });
  if (!comparison) return orElse(literal(like, null));
  if (nullable.length === 2 && comparison === '==') return orElse(each('==', '&&'));
  if (comparison === '!=') return orElse(nullable.length === 2 ? each('!=', '||') : literal(bool, true));
  return spills.before(binary(bool, 'bool', each('!=', '&&'), '&&', result));
}
