import type { Core } from '../core.js';
import { describeValue } from '../describe-value.js';
import { Combination, type EntitySet, Query } from '../entities/query.js';
import { operandsOf, operatorOf } from './internals.js';
import { BitecsLink } from './link.js';

/** The active entities that bitecs's `query` gives for `terms`, less those that it gives for any one of `without`. */
export function queryOf(core: Core, system: string, terms: readonly object[], without: readonly object[]): Query {
  const sets = { And: [core.entities.active] as EntitySet[], Or: [] as EntitySet[], Not: [] as EntitySet[] };

  const membersOf = (component: object): EntitySet => {
    const term = Object(component) === component ? core.terms.find(component) : undefined;
    if (term) return term.members;
    if (typeof component !== 'object' || component === null) {
      throw new TypeError(
        `System "${system}" asks for ${describeValue(component)}, which is no component. Name a component class, a data component, a bitecs component, or a relation with its target.`,
      );
    }
    const operator = operatorOf(component);
    if (!operator) return BitecsLink.of(core).membersOf(component);
    throw new TypeError(
      operator === 'Hierarchy'
        ? `System "${system}" cannot take Hierarchy, as its entities are in ascending order. Call bitecs's query inside it.`
        : `System "${system}" has ${operator} where a component belongs. And, Or and Not cannot be nested, so give each as a term of its own.`,
    );
  };
  const split = (term: object): [keyof typeof sets, EntitySet[]] => {
    const operator = operatorOf(term);
    const isOperator = operator === 'And' || operator === 'Or' || operator === 'Not';
    return isOperator ? [operator, operandsOf(term).map(membersOf)] : ['And', [membersOf(term)]];
  };

  for (const [operator, operands] of terms.map(split)) sets[operator].push(...operands);
  // As in bitecs, several Or terms count as one.
  if (sets.Or.length > 0) sets.And.push(new Combination('any', sets.Or));
  for (const [operator, operands] of without.map(split)) {
    if (operands.length === 0) continue;
    if (operator === 'Not') sets.And.push(new Combination('any', operands));
    else if (operator === 'And' && operands.length > 1) sets.Not.push(new Combination('all', operands));
    else sets.Not.push(...operands);
  }
  return new Query(core.storage, sets.And, sets.Not);
}
