/** Binds the code of members when it is asked for, once. */

import { cached } from '#source';
import type * as Syntax from '../../syntax/index.js';
import type { AnyMember, DeclaredField, DeclaredMethod } from '../declarations/members.js';
import type { DeclaredParameter } from '../declarations/parameters.js';
import type { Evaluator, Scope } from '../declarations/scopes.js';
import type { BoundExpression } from '../model/expressions.js';
import { Failure } from '../model/problems.js';
import type { BoundBody, BoundError, BoundInitializer } from '../model/statements.js';
import type {
  AttributeData,
  AttributeValue,
  ConstantValue,
  FieldSymbol,
  MemberSymbol,
  MethodSymbol,
  ParameterSymbol,
} from '../model/symbols.js';
import type { Type } from '../model/types.js';
import { castConstant } from '../rules/constants.js';
import { storageKeyword } from '../rules/numbers.js';
import { attempt, Binder, type Grammar, Locals } from './binder.js';
import { convert } from './conversions.js';
import { bindInitialValue } from './creation.js';
import { bindOperand } from './expressions.js';
import { bindFunction, errorAt } from './functions.js';
import { bindStatement } from './statements.js';

type Initial = BoundInitializer | BoundError | undefined;

export class MemberCode implements Evaluator {
  readonly #bodies = new Map<MethodSymbol, BoundBody>();
  readonly #initials = new Map<MemberSymbol | ParameterSymbol, Initial>();
  readonly #constants = new Map<FieldSymbol, ConstantValue | undefined>();
  readonly #grammar: Grammar = {
    operand: bindOperand,
    statement: bindStatement,
    defaultOf: (parameter) => {
      const initial = this.defaultOf(parameter) as BoundInitializer | BoundError;
      if (initial.kind === 'error') throw new Failure(initial.problem);
      return initial.value;
    },
  };

  bodyOf(method: MethodSymbol): BoundBody | undefined {
    if (method.module || !(method.hasBody || (method.isImplicit && method.methodKind === 'constructor')))
      return undefined;
    const declared = method as DeclaredMethod;
    return cached(this.#bodies, method, () => bindFunction(this.#binder(declared.scope, method), declared));
  }

  initializerOf(member: MemberSymbol): Initial {
    const { scope, parts, container } = member as AnyMember;
    return this.#initial(member, scope, parts.initializer, (binder, syntax) => {
      const primary = container.membersNamed('.ctor').find((each) => each.isImplicit) as DeclaredMethod | undefined;
      if (!member.isStatic)
        for (const parameter of primary?.parameters ?? []) binder.locals.names.set(parameter.name, parameter);
      const { enumType } = container;
      if (!enumType || syntax.kind === 'Initializer') return bindInitialValue(binder, syntax, member.type);
      return convert(binder, binder.operand(syntax), enumType, syntax);
    });
  }

  defaultOf(parameter: ParameterSymbol): Initial {
    const { scope, syntax, type } = parameter as DeclaredParameter;
    return this.#initial(parameter, scope, syntax.default, (binder, value) => bindInitialValue(binder, value, type));
  }

  constantOf(field: FieldSymbol): ConstantValue | undefined {
    if (this.#constants.has(field)) return this.#constants.get(field);
    if (field.container.kind === 'enum' && !field.hasInitializer) this.#count(field);
    else {
      // Set first, so that a constant that is defined by itself has no value.
      this.#constants.set(field, undefined);
      const initial = this.initializerOf(field);
      this.#constants.set(field, initial?.kind === 'initializer' ? initial.value.constant : undefined);
    }
    return this.#constants.get(field);
  }

  attribute(scope: Scope, syntax: Syntax.Attribute): AttributeData {
    const binder = this.#binder(scope, undefined);
    const name = syntax.type.name.replace(/(?<=.)Attribute$/, '');
    const read = (value: Syntax.Expression) => attempt(() => attributeValue(binder.value(value)));
    const given = syntax.arguments.map((each) => ({ name: each.name, value: each.expression }));
    const named = new Map(
      [...given, ...syntax.properties].flatMap((each) => (each.name ? [[each.name, read(each.value)]] : [])),
    );
    return { name, target: syntax.target, arguments: given.map(({ value }) => read(value)), named, syntax };
  }

  /** Numbers an enum's members from the last one that has a value up to `field`. */
  #count(field: FieldSymbol): void {
    const members = field.container.members as DeclaredField[];
    const keyword = storageKeyword(field.type) ?? 'int';
    let first = members.indexOf(field as DeclaredField);
    while (first > 0 && !members[first - 1].hasInitializer) first--;
    const last = first === 0 ? -1 : this.constantOf(members[first - 1]);
    for (let at = first; members[at] && !members[at].hasInitializer; at++)
      this.#constants.set(
        members[at],
        last == null ? undefined : castConstant(BigInt(last) + BigInt(at - first + 1), keyword),
      );
  }

  #initial(
    owner: MemberSymbol | ParameterSymbol,
    scope: Scope,
    syntax: Syntax.Declarator['initializer'],
    bind: (binder: Binder, syntax: Syntax.Expression | Syntax.Initializer) => BoundExpression,
  ): Initial {
    if (!syntax || this.#initials.has(owner)) return this.#initials.get(owner);
    const binder = this.#binder(scope, owner.kind === 'parameter' ? undefined : owner);
    try {
      this.#initials.set(owner, {
        kind: 'initializer',
        syntax,
        value: bind(binder, syntax),
        declares: binder.declared,
      });
    } catch (error) {
      this.#initials.set(owner, errorAt(binder, syntax, error));
    }
    return this.#initials.get(owner);
  }

  #binder(scope: Scope, member: MemberSymbol | undefined): Binder {
    return new Binder(this.#grammar, scope, member, new Locals(undefined, { returnType: undefined }));
  }
}

function attributeValue(value: BoundExpression): AttributeValue {
  if (value.kind === 'typeof') return value.operand satisfies Type;
  if (value.kind === 'newArray') return value.elements?.map(attributeValue);
  return value.kind === 'conversion' && value.constant === undefined ? attributeValue(value.operand) : value.constant;
}
