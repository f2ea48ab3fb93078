import type { Attribute, Parameter, TypeParameter as TypeParameterSyntax } from '../../syntax/index.js';
import type { AttributeData, ParameterSymbol, RefKind } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import type { Constraints, Type, TypeParameter } from '../model/types.js';
import type { Scope } from './scopes.js';
import { resolveType, resolveTypes } from './type-lookup.js';

export function readAttributes(scope: Scope, list: readonly Attribute[]): readonly AttributeData[] {
  return list.map((syntax) => scope.program.evaluator.attribute(scope, syntax));
}

export class DeclaredParameter implements ParameterSymbol {
  readonly kind = 'parameter';
  readonly name: string;
  readonly refKind: RefKind;
  readonly isOptional: boolean;
  isReassigned = false;
  isCaptured = false;
  /** Its counterpart in the method that its own overrides. */
  inherited: (() => ParameterSymbol | undefined) | undefined;
  #attributes: readonly AttributeData[] | undefined;

  constructor(
    readonly scope: Scope,
    readonly syntax: Parameter,
    readonly type: Type,
  ) {
    this.name = syntax.name;
    this.refKind = syntax.modifier === 'params' ? undefined : syntax.modifier;
    this.isOptional = syntax.default !== undefined;
  }

  get isParams(): boolean {
    return this.inherited?.()?.isParams ?? this.syntax.modifier === 'params';
  }

  get attributes(): readonly AttributeData[] {
    this.#attributes ??= readAttributes(this.scope, this.syntax.attributes);
    return this.#attributes;
  }
}

export function declareParameters(scope: Scope, list: readonly Parameter[]): DeclaredParameter[] {
  const typeOf = ({ type }: Parameter) => (type ? resolveType(scope, type) : scope.program.keyword('object'));
  return list.map((syntax) => new DeclaredParameter(scope, syntax, typeOf(syntax)));
}

/** For a parameter that the source does not spell out, such as a setter's `value`. */
export function impliedParameter({ start, end }: SyntaxNode, name: string): Parameter {
  return { kind: 'Parameter', start, end, attributes: [], isThis: false, name };
}

/** The parts of a partial type may each constrain it. */
export interface TypeParameterPart {
  readonly scope: () => Scope;
  readonly syntax: TypeParameterSyntax;
}

export class DeclaredTypeParameter implements TypeParameter {
  readonly kind = 'typeParameter';
  readonly name: string;
  readonly variance: 'in' | 'out' | undefined;
  readonly parts: TypeParameterPart[];
  readonly #inherit: (() => Constraints | undefined) | undefined;
  #constraints: Constraints | undefined;

  /** `inherit` gives an override the constraints of the method that it overrides. */
  constructor(part: TypeParameterPart, inherit?: () => Constraints | undefined) {
    this.name = part.syntax.name;
    this.variance = part.syntax.variance;
    this.parts = [part];
    this.#inherit = inherit;
  }

  get constraints(): Constraints {
    if (this.#constraints) return this.#constraints;
    const keywords = this.parts.flatMap((part) => part.syntax.constraintKeywords);
    const isStruct = keywords.includes('struct') || keywords.includes('unmanaged');
    const flags = { isStruct, isClass: keywords.includes('class') };
    // A constraint may name this parameter.
    this.#constraints = { ...flags, types: [] };
    const types = this.parts.flatMap(({ scope, syntax }) => resolveTypes(scope(), syntax.constraintTypes));
    // While an override is matched, its `T?` is a Nullable unless it says otherwise.
    this.#constraints = { ...flags, types: [], isStruct: !flags.isClass && !keywords.includes('default') };
    this.#constraints = this.#inherit?.() ?? { ...flags, types: types.filter((type) => !leadsTo(type, this)) };
    return this.#constraints;
  }
}

function leadsTo(type: Type, parameter: TypeParameter): boolean {
  if (type.kind !== 'typeParameter') return false;
  return type === parameter || type.constraints.types.some((each) => leadsTo(each, parameter));
}
