/** `for` and `foreach`, which have scopes of their own. */
import type * as Syntax from '../../syntax/index.js';
import type { BoundExpression } from '../model/expressions.js';
import type { BoundDeclaration, BoundStatement } from '../model/statements.js';
import type { MethodSymbol } from '../model/symbols.js';
import { isNamed, isSequence, keywordOf } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { lookUpMembers } from '../rules/member-lookup.js';
import { allInterfaces } from '../rules/supertypes.js';
import { bindEffect } from './assignments.js';
import { type Binder, placeholder } from './binder.js';
import { callMember } from './calls.js';
import { bindCondition, conversionOf, convert } from './conversions.js';
import { bindTargets, shapeOf } from './deconstruction.js';
import { bindDeclaration } from './locals.js';
import { dataMember } from './names.js';

export function bindFor(outer: Binder, syntax: Syntax.For): BoundStatement {
  const binder = outer.nested();
  const declaration = syntax.declaration && (bindDeclaration(binder, syntax.declaration) as BoundDeclaration);
  const initializers = syntax.initializers.map((each) => bindEffect(binder, each));
  const condition = syntax.condition && bindCondition(binder, syntax.condition);
  const iterators = syntax.incrementors.map((each) => bindEffect(binder, each));
  return {
    kind: 'for',
    syntax,
    declaration,
    initializers,
    condition,
    iterators,
    body: binder.nested().statement(syntax.body),
  };
}

export function bindForEach(outer: Binder, syntax: Syntax.ForEach): BoundStatement {
  const binder = outer.nested();
  const given = binder.value(syntax.collection);
  const collection =
    given.type.kind === 'nullable' ? convert(binder, given, given.type.underlying, given.syntax) : given;
  const { type, getEnumerator } = elementsOf(binder, collection);
  const written = syntax.variable;
  const shared = { kind: 'foreach', syntax, collection, getEnumerator } as const;
  if (written.kind === 'DeclarationExpression' && written.designation.kind !== 'TupleDesignation') {
    const name = written.designation.kind === 'SingleDesignation' ? written.designation.name : '_';
    const variable = binder.addLocal(name, binder.declaredType(written.type) ?? type, written);
    const element = conversionOf(binder, written, type, variable.type, true);
    return { ...shared, variable, element, body: binder.nested().statement(syntax.body) };
  }
  const own = binder.with({ declared: [] });
  const variable = bindTargets(own, written, shapeOf(own, written), type);
  const element = conversionOf(binder, written, type, type);
  return { ...shared, variable, element, body: binder.nested().statement(syntax.body) };
}

function elementsOf(binder: Binder, collection: BoundExpression): { type: Type; getEnumerator?: MethodSymbol } {
  const { type, syntax } = collection;
  if (type.kind === 'array') return { type: type.element };
  if (keywordOf(type) === 'string') return { type: binder.keyword('char') };
  const generic = allInterfaces(binder.program, type).find(isSequence);
  const [own] = lookUpMembers(binder.scope, type, 'GetEnumerator');
  if (generic && (!own || own.member.module)) return { type: generic.typeArguments[0] };
  const isPlain = allInterfaces(binder.program, type).some((each) => isNamed(each, 'System.Collections.IEnumerable'));
  if (isPlain && !own) return { type: binder.keyword('object') };
  const call = callMember(binder, syntax, collection, 'GetEnumerator', []);
  return {
    type: dataMember(binder, placeholder(syntax, call.type), 'Current', syntax).type,
    getEnumerator: call.kind === 'call' ? call.method : undefined,
  };
}
