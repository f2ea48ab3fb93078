/** A C# type as a value at run time. analysis/tokens.ts finds the type parameters that have one, and which are exact. */

import { typeMappingOf } from '../../analysis/api-mapping.js';
import { topLevelName } from '../../analysis/identifiers.js';
import { instantiationOf } from '../../analysis/type-flow.js';
import {
  exportOf,
  isUnbound,
  lacksValue,
  needsBox,
  partsOf,
  sharesClass,
  soughtTypeOf,
} from '../../analysis/type-shapes.js';
import {
  type BoundCall,
  type BoundExpression,
  type BoundMethodReference,
  type BoundNode,
  isReferenceType,
  isValueType,
  keywordOf,
  type NamedType,
  sameType,
  type Type,
  type TypeParameter,
  type TypeSymbol,
  typeName,
  unsupported,
  valuePartsOf,
} from '../../semantics/index.js';
import { genericCall, index, member, number, self, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { declaredNameOf, showsFullName } from './type-names.js';
import { classOf, spell } from './types.js';
import { dotnet, type Writer } from './writer.js';

const standard = (writer: Writer, name: string) => writer.value(dotnet, `Types.${name}`);

const standardNames: Record<string, string> = {
  'System.Delegate': 'delegate',
  'System.MulticastDelegate': 'delegate',
  'System.Enum': 'enum',
  'System.Array': 'array',
  'System.Void': 'void',
};

/** The plain token of a type, which leaves out its type arguments, its element type or its signature. */
export function tokenOf(writer: Writer, type: Type): Expression {
  if (valuePartsOf(type).length > 0) return compositeToken(writer, type);
  switch (type.kind) {
    case 'named':
      if (type.symbol.kind === 'delegate') return standard(writer, 'delegate');
      return tokenByMembers(writer, type.symbol) ?? definitionOf(writer, type.symbol);
    case 'typeParameter':
      return parameterToken(writer, type);
    case 'unknown':
      return writer.fail(type.problem, type.problem.file === writer.source ? type.problem.syntax : writer.at);
    default:
      return standard(writer, type.kind === 'array' || type.kind === 'void' ? type.kind : 'object');
  }
}

const compositeHelper = (type: Type) => (type.kind === 'named' ? 'pairType' : `${type.kind}Type`);

/** Its parts are named only as far as that decides how they print and what their default is. */
function compositeToken(writer: Writer, type: Type): Expression {
  const matters = (part: Type) =>
    part.kind === 'typeParameter' ? writer.analysis.tokens.has(part) : isValueType(part) || keywordOf(part);
  const parts = valuePartsOf(type).map((part) => (matters(part) ? tokenOf(writer, part) : standard(writer, 'object')));
  return writer.helper(compositeHelper(type), ...parts);
}

function tokenByMembers(writer: Writer, symbol: TypeSymbol): Expression | undefined {
  if (symbol.kind !== 'interface' || !lacksValue(symbol)) return undefined;
  if (/^I(Enumerable|Enumerator|Disposable)$/.test(symbol.name))
    return standard(writer, symbol.name.slice(1).toLowerCase());
  const names = new Set(symbol.members.map((each) => writer.analysis.names.of(each)));
  return symbol.name === 'ICloneable' ? writer.helper('typeWithMembers', ...[...names].map(text)) : undefined;
}

/** The token of a type without its arguments or, if it has no value of its own, with any that are given. */
function definitionOf(writer: Writer, symbol: TypeSymbol, typeArguments: Expression[] = []): Expression {
  if (symbol.keyword === 'decimal') return writer.value(dotnet, 'Decimal');
  const name = symbol.keyword ?? standardNames[symbol.fullName];
  if (name) return standard(writer, name);

  return lacksValue(symbol) && !isUnsupported(symbol)
    ? tokenByName(writer, symbol, typeArguments)
    : classOf(writer, symbol);
}

function tokenByName(writer: Writer, symbol: TypeSymbol, typeArguments: Expression[]): Expression {
  const kind = symbol.kind === 'delegate' || symbol.kind === 'interface' ? symbol.kind : 'class';
  return writer.helper(`${kind}Type`, text(declaredNameOf(symbol)), ...typeArguments);
}

/** The token that only this type has. `parameterOf` gives those of type parameters. */
export function exactTokenOf(
  writer: Writer,
  type: Type,
  parameterOf = (parameter: TypeParameter) => parameterToken(writer, parameter),
): Expression {
  if (type.kind === 'typeParameter') return parameterOf(type);
  // A type that we lack can still tell `List<A>` from `List<B>`.
  const partOf = (part: Type) =>
    part.kind === 'unknown' || (part.kind === 'named' && isUnsupported(part.symbol))
      ? writer.helper('classType', text(typeName(part)))
      : exactTokenOf(writer, part, parameterOf);
  const parts = partsOf(type).map(partOf);
  if (valuePartsOf(type).length > 0) return writer.helper(compositeHelper(type), ...parts);
  if (type.kind === 'array') return writer.helper('arrayType', ...parts, ...(type.rank > 1 ? [number(type.rank)] : []));
  if (type.kind === 'anonymous') return writer.helper('classType', text(typeName(type)));
  if (type.kind !== 'named') return tokenOf(writer, type);
  const { symbol } = type;
  if (lacksValue(symbol) || symbol.keyword) return definitionOf(writer, symbol, parts);
  const definition = describedClassOf(writer, symbol);
  return parts.length > 0 || sharesClass(symbol) ? writer.helper('generic', definition, ...parts) : definition;
}

const isUnsupported = (symbol: TypeSymbol) => !!symbol.module && typeMappingOf(symbol).form === 'unsupported';

/** An enum of the API does not know its name. */
const isNamelessEnum = ({ analysis }: Writer, { kind, module }: TypeSymbol) =>
  kind === 'enum' && !!module && analysis.tokens.uses.members.has('Type.Name');

/** A class of the API knows its namespace only if it is one of .NET's collections. */
function describedClassOf(writer: Writer, symbol: TypeSymbol): Expression {
  const code = classOf(writer, symbol);
  const isDescribed =
    exportOf(symbol) &&
    !symbol.namespace.startsWith('System.Collections') &&
    (showsFullName(writer, symbol) || isNamelessEnum(writer, symbol));
  const name = () => (symbol.name === 'UnityEvent' ? symbol.fullName : declaredNameOf(symbol));
  return isDescribed ? writer.helper('describeType', code, text(name())) : code;
}

export function typeofOf(writer: Writer, type: Type): Expression {
  if (type.kind !== 'named' || !isUnbound(type)) return exactTokenOf(writer, type);
  return lacksValue(type.symbol) ? definitionOf(writer, type.symbol) : describedClassOf(writer, type.symbol);
}

/** For `is`, `as`, a cast or a `catch`. */
export function testedTokenOf(writer: Writer, type: Type, test?: BoundNode): Expression {
  const { tokens } = writer.analysis;
  const isExact = tokens.mayBeErasable(type) && !(test && tokens.visibility.implied.has(test));
  return (isExact ? exactTokenOf : tokenOf)(writer, type);
}

/** Where an instance keeps a token. A copy that the engine makes would lack a `#` field. */
export function tokenFieldOf({ analysis }: Writer, type: TypeSymbol, { name }: TypeParameter): string {
  const isCopied = type.kind === 'class' && type.attributes.some((each) => each.name === 'Serializable');
  return isCopied ? `$${name}_${type.name}` : analysis.hiddenFieldOf(type, name);
}

function parameterToken(writer: Writer, parameter: TypeParameter): Expression {
  if (!writer.analysis.tokens.has(parameter))
    writer.fail(
      unsupported(`This use of the type parameter ${parameter.name}`, 'Pass a Type or a factory as an argument.'),
    );
  const { site } = writer;
  const at = site && !site.isStatic ? site.type.allTypeParameters.indexOf(parameter) : -1;
  if (!site || at < 0) return word(topLevelName(parameter.name));
  return site.type.kind === 'interface'
    ? index(writer.helper('typeArgumentsAs', self, classOf(writer, site.type)), number(at))
    : member(self, tokenFieldOf(writer, site.type, parameter));
}

/** The token of a type whose numbers would otherwise be taken for an `int` or `double`. */
export function hintOf(writer: Writer, type: Type): Expression | undefined {
  if (type.kind === 'nullable') return hintOf(writer, type.underlying);
  if (type.kind === 'typeParameter')
    return !isReferenceType(type) && writer.analysis.tokens.has(type) ? tokenOf(writer, type) : undefined;
  return needsBox(type) || valuePartsOf(type).some((part) => hintOf(writer, part)) ? tokenOf(writer, type) : undefined;
}

/** The value as an `object`, unless it needs no box and no mark. */
export function boxedOf(writer: Writer, node: BoundExpression): Expression | undefined {
  const isMarked = !isReferenceType(node.type) && writer.analysis.tokens.visibility.marked.has(node);
  const isNamed = node.type.kind === 'named' && isNamelessEnum(writer, node.type.symbol);
  const token = isMarked || isNamed ? exactTokenOf(writer, node.type) : hintOf(writer, node.type);
  // A box copies a struct itself.
  return token && writer.helper('box', writer.expression(node.kind === 'copy' ? node.operand : node), token);
}

/** An array, a collection or a delegate is marked with its type where the program could otherwise not find that out. */
export function markedIfSeen(writer: Writer, node: BoundExpression, code: Expression): Expression {
  const isMarked = isReferenceType(node.type) && writer.analysis.tokens.visibility.marked.has(node);
  if (!isMarked) return code;
  const typeArguments = node.kind === 'lambda' ? [spell(writer, node.type)] : [];
  const callee = writer.value(dotnet, 'marked');
  const sought = soughtTypeOf(node);
  const token = sought
    ? writer.helper('arrayType', ...(sought.kind === 'typeof' ? [writer.expression(sought)] : []))
    : exactTokenOf(writer, node.type);
  return genericCall(callee, typeArguments, code, token);
}

/** Through a variance, a value goes from one type to a wider one with no place at which it could be marked. */
export function warnIfUnmarked(writer: Writer, from: Type, to: Type): void {
  const { visibility } = writer.analysis.tokens;
  const [narrow, wide] = [from, to].toSorted((a, b) => Number(partsOf(b).length > 0) - Number(partsOf(a).length > 0));
  if (narrow.kind === 'typeParameter' || wide.kind === 'typeParameter' || partsOf(wide).length > 0) return;
  if (sameType(narrow, wide) || !isReferenceType(narrow) || !visibility.isSeen(narrow)) return;
  const message = `A ${typeName(narrow)} that passes here as ${typeName(wide)} may then pass a test for other type arguments.`;
  writer.warn('erased-type', message, `Cast each one to ${typeName(wide)} yourself, in a lambda or with Select.`);
}

/** How to order a type's values, if not as `compare` does. */
export function orderOf(writer: Writer, type: Type): Expression | undefined {
  if (keywordOf(type) === 'char') return writer.value(dotnet, 'Chars.CompareTo');
  return writer.analysis.tokens.mayHoldChar(type) ? writer.helper('orderOf', tokenOf(writer, type)) : undefined;
}

/** The tokens that a class or member of the user's takes. */
export function tokenArguments(
  writer: Writer,
  wanted: readonly TypeParameter[],
  parameters: readonly TypeParameter[],
  types: readonly Type[],
): Expression[] {
  return wanted.map((each) =>
    (writer.analysis.tokens.isExact(each) ? exactTokenOf : tokenOf)(writer, types[parameters.indexOf(each)]),
  );
}

export function classTokens(writer: Writer, { symbol, typeArguments }: NamedType): Expression[] {
  return tokenArguments(writer, writer.analysis.tokens.ofType(symbol), symbol.allTypeParameters, typeArguments);
}

export function methodTokens(writer: Writer, node: BoundCall | BoundMethodReference): Expression[] {
  const { parameters, types } = instantiationOf(node, node.method);
  return tokenArguments(writer, writer.analysis.tokens.ofMember(node.method), parameters, types);
}
