/** Questions about types that need no compilation. */
import type { MethodSymbol, TypeSymbol } from './symbols.js';
import type { Keyword, NamedType, Type, TypeParameter } from './types.js';

export function keywordOf(type: Type): Keyword | undefined {
  return type.kind === 'named' ? type.symbol.keyword : undefined;
}

export function isNamed(type: Type, fullName: string): boolean {
  return type.kind === 'named' && type.symbol.fullName === fullName;
}

export function isEnum(type: Type): boolean {
  return type.kind === 'named' && type.symbol.kind === 'enum';
}

export function isInterface(type: Type): boolean {
  return type.kind === 'named' && type.symbol.kind === 'interface';
}

export function isDelegate(type: Type): boolean {
  return type.kind === 'named' && type.symbol.kind === 'delegate';
}

/** The signature of a type that is known to be a delegate. */
export const invokeOf = (delegate: Type) => (delegate as NamedType).symbol.invoke as MethodSymbol;

/** An unconstrained type parameter is neither this nor a reference type. */
export function isValueType(type: Type): boolean {
  if (type.kind === 'named') return type.symbol.kind === 'struct' || type.symbol.kind === 'enum';
  if (type.kind === 'typeParameter') return type.constraints.isStruct;
  return type.kind === 'nullable' || type.kind === 'tuple';
}

export function isReferenceType(type: Type): boolean {
  if (type.kind === 'named') return !isValueType(type);
  if (type.kind !== 'typeParameter') return type.kind === 'array' || type.kind === 'anonymous';
  return type.constraints.isClass || type.constraints.types.some(impliesReference);
}

function impliesReference(constraint: Type): boolean {
  if (constraint.kind === 'typeParameter') return constraint.constraints.types.some(impliesReference);
  if (constraint.kind !== 'named' || constraint.symbol.kind !== 'class') return false;
  return !['System.Enum', 'System.ValueType', 'System.Object'].includes(constraint.symbol.fullName);
}

/** The type that can also hold null. */
export function orNull(type: Type): Type {
  return isValueType(type) && type.kind !== 'nullable' ? { kind: 'nullable', underlying: type } : type;
}

export function withoutNullable(type: Type): Type {
  return type.kind === 'nullable' ? type.underlying : type;
}

/** Ignores the names of tuple elements, as C# does. */
export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  switch (a.kind) {
    case 'named':
      return b.kind === 'named' && a.symbol === b.symbol && sameTypes(a.typeArguments, b.typeArguments);
    case 'array':
      return b.kind === 'array' && a.rank === b.rank && sameType(a.element, b.element);
    case 'nullable':
      return b.kind === 'nullable' && sameType(a.underlying, b.underlying);
    case 'tuple':
      return b.kind === 'tuple' && sameTypes(a.elements, b.elements);
    case 'anonymous':
      return b.kind === 'anonymous' && a.names.join() === b.names.join() && sameTypes(a.elements, b.elements);
    case 'unknown':
      return b.kind === 'unknown' && a.name === b.name;
    default:
      return false;
  }
}

export function sameTypes(a: readonly Type[], b: readonly Type[]): boolean {
  return a.length === b.length && a.every((type, index) => sameType(type, b[index]));
}

/** The types that a type is built from. */
export function componentsOf(type: Type): readonly Type[] {
  switch (type.kind) {
    case 'named':
      return type.typeArguments;
    case 'array':
      return [type.element];
    case 'nullable':
      return [type.underlying];
    case 'tuple':
    case 'anonymous':
      return type.elements;
    default:
      return [];
  }
}

/** The types in a nullable, a tuple or a `KeyValuePair`, which are kept at run time. Other types have none. */
export function valuePartsOf(type: Type): readonly Type[] {
  const isComposite = type.kind === 'nullable' || type.kind === 'tuple' || isPair(type);
  return isComposite ? componentsOf(type) : [];
}

export const isPair = (type: Type) => isNamed(type, 'System.Collections.Generic.KeyValuePair');

export const isSequence = (type: Type) => isNamed(type, 'System.Collections.Generic.IEnumerable');

export function findWithin(type: Type, test: (part: Type) => boolean): Type | undefined {
  if (test(type)) return type;
  for (const component of componentsOf(type)) {
    const found = findWithin(component, test);
    if (found) return found;
  }
  return undefined;
}

export function substitute(type: Type, parameters: readonly TypeParameter[], values: readonly Type[]): Type {
  if (parameters.length === 0) return type;
  const each = (part: Type) => substitute(part, parameters, values);
  switch (type.kind) {
    case 'typeParameter':
      return values[parameters.indexOf(type)] ?? type;
    case 'named':
      if (type.typeArguments.length === 0) return type;
      return { kind: 'named', symbol: type.symbol, typeArguments: type.typeArguments.map(each) };
    case 'array':
      return { kind: 'array', element: each(type.element), rank: type.rank };
    case 'nullable':
      return { kind: 'nullable', underlying: each(type.underlying) };
    case 'tuple':
    case 'anonymous':
      return { ...type, elements: type.elements.map(each) };
    default:
      return type;
  }
}

/** A type from the signature of a member of `container`, with the container's type arguments filled in. */
export function typeIn(container: NamedType, type: Type): Type {
  return substitute(type, container.symbol.allTypeParameters, container.typeArguments);
}

export function baseTypeOf(type: NamedType): NamedType | undefined {
  const base = type.symbol.baseType;
  return base && (typeIn(type, base) as NamedType);
}

/** The type and then its base classes, with their type arguments. */
export function withBases(type: NamedType): NamedType[] {
  const classes: NamedType[] = [];
  for (let at: NamedType | undefined = type; at; at = baseTypeOf(at)) classes.push(at);
  return classes;
}

export function interfacesOf(type: NamedType): readonly NamedType[] {
  const declared = type.symbol.allInterfaces;
  return type.typeArguments.length === 0 ? declared : declared.map((each) => typeIn(type, each) as NamedType);
}

/** Whether `symbol` is `ancestor` or has it as a base class. */
export function derivesFrom(symbol: TypeSymbol, ancestor: TypeSymbol): boolean {
  for (let at: TypeSymbol | undefined = symbol; at; at = at.baseType?.symbol) if (at === ancestor) return true;
  return false;
}

/** As C# spells it, without namespaces. */
export function typeName(type: Type): string {
  const list = (types: readonly Type[]) => types.map(typeName).join(', ');
  switch (type.kind) {
    case 'named': {
      const { keyword, name, typeParameters } = type.symbol;
      if (typeParameters.length === 0) return keyword ?? name;
      return `${name}<${list(type.typeArguments.slice(-typeParameters.length))}>`;
    }
    case 'array':
      return `${typeName(type.element)}[${','.repeat(type.rank - 1)}]`;
    case 'nullable':
      return `${typeName(type.underlying)}?`;
    case 'tuple':
      return `(${list(type.elements)})`;
    case 'anonymous':
      return `new { ${type.names.join(', ')} }`;
    case 'typeParameter':
    case 'unknown':
      return type.name;
    default:
      return type.kind;
  }
}

/** The types, each followed by those declared inside it. */
export function withNestedTypes(types: readonly TypeSymbol[]): TypeSymbol[] {
  return types.flatMap((type) => [type, ...withNestedTypes(type.nestedTypes)]);
}

/** The class and then its bases. */
export function lineageOf(symbol: TypeSymbol): TypeSymbol[] {
  return symbol.baseType ? [symbol, ...lineageOf(symbol.baseType.symbol)] : [symbol];
}

/** The same without the API's classes. */
export const userLineageOf = (symbol: TypeSymbol) => lineageOf(symbol).filter(({ module }) => !module);

/** Whether the class is, or derives from, the one of that full name. */
export function isKindOf(symbol: TypeSymbol, fullName: string): boolean {
  return symbol.fullName === fullName || (symbol.baseType !== undefined && isKindOf(symbol.baseType.symbol, fullName));
}
