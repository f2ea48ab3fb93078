/** A C# type as a TypeScript type, and the class that it names. */

import { homeOf, outputPathOf } from '../../analysis/analysis.js';
import { typeMappingOf } from '../../analysis/api-mapping.js';
import { topLevelName, variableName } from '../../analysis/identifiers.js';
import {
  isKindOf,
  type NamedType,
  type Type,
  type TypeParameter,
  type TypeSymbol,
  typeIn,
  type VariableSymbol,
} from '../../semantics/index.js';
import { member } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { noteApiUse, refuseApi } from './api-use.js';
import { dotnet, type Writer } from './writer.js';

const keywordSpellings: Record<string, string> = {
  object: 'unknown',
  string: 'string',
  char: 'string',
  bool: 'boolean',
  long: 'bigint',
  ulong: 'bigint',
};
const builtInNames =
  /^(Iterable|Iterator|Promise|PromiseLike|Array|ReadonlyArray|Readonly|Record|Uint8Array|Error|Symbol|Disposable)$/;

export function spell(writer: Writer, type: Type): string {
  switch (type.kind) {
    case 'named':
      return spellNamed(writer, type);
    case 'array': {
      const element = spell(writer, type.element);
      return type.rank > 1 ? `${writer.typeFrom(dotnet, 'MultiArray')}<${element}>` : `${grouped(element)}[]`;
    }
    case 'nullable':
      return `${spell(writer, type.underlying)} | null`;
    case 'tuple':
      return `${writer.typeFrom(dotnet, 'ValueTuple')}<[${type.elements.map((each) => spell(writer, each)).join(', ')}]>`;
    case 'anonymous':
      return `{ ${type.names.map((name, at) => `${name}: ${spell(writer, type.elements[at])}`).join('; ')} }`;
    case 'typeParameter':
      return topLevelName(type.name);
    case 'unknown':
      // Nothing is known of a missing type, so it must fit wherever the C# puts it.
      return 'any';
    default:
      return type.kind;
  }
}

const grouped = (spelling: string) => (/^[^<{]*( \||=>)|^\(|\| null$/.test(spelling) ? `(${spelling})` : spelling);

export function spellArguments(writer: Writer, { symbol, typeArguments }: NamedType): string[] {
  return symbol.kind === 'enum' ? [] : typeArguments.map((each) => spell(writer, each));
}

function spellNamed(writer: Writer, type: NamedType): string {
  const { symbol } = type;
  if (symbol.keyword === 'decimal') return writer.typeFrom(dotnet, 'Decimal');
  if (symbol.keyword) return keywordSpellings[symbol.keyword] ?? 'number';
  const applied = (name: string) => {
    const list = spellArguments(writer, type);
    return list.length > 0 ? `${name}<${list.join(', ')}>` : name;
  };
  if (!symbol.module)
    return applied(writer.typeFrom(outputPathOf(homeOf(symbol)), writer.analysis.exportNameOf(symbol)));
  if (symbol.kind === 'delegate') return spellFunction(writer, type);
  if (symbol.isStatic || isKindOf(symbol, 'System.Attribute')) return 'object';
  const mapping = typeMappingOf(symbol);
  // As its base, it can still be passed to what is supported.
  if (mapping.form === 'unsupported' && symbol.kind === 'class' && symbol.baseType)
    return spell(writer, symbol.baseType);
  if (mapping.form === 'unsupported') return 'unknown';
  writer.usedApiTypes.add(symbol);
  if (mapping.form === 'export' && symbol.fullName === 'UnityEngine.Events.UnityEventBase')
    return `${writer.typeFrom(mapping.module, mapping.path)}<any, any, any, any>`;
  if (mapping.form === 'export') return applied(writer.typeFrom(mapping.module, mapping.path));
  return mapping.spelling.replace(/\b[A-Z]\w*\b(?![(:])/g, (name) => {
    const at = symbol.allTypeParameters.findIndex((each) => each.name === name);
    if (at >= 0) return spell(writer, type.typeArguments[at]);
    return builtInNames.test(name) ? name : writer.typeFrom(mapping.module, name);
  });
}

export function spellFunction(writer: Writer, type: NamedType): string {
  const { parameters, type: result } = type.symbol.invoke ?? { parameters: [], type };
  const list = parameters.map(
    (each) => `${variableName(each.name)}: ${spellParameter(writer, each, typeIn(type, each.type))}`,
  );
  const spellResult = writer.analysis.facts.references.isBoxedResult(type.symbol.invoke) ? spellBox : spell;
  return `(${list.join(', ')}) => ${spellResult(writer, typeIn(type, result))}`;
}

export function spellBox(writer: Writer, type: Type): string {
  return `${writer.typeFrom('playerloop', 'Ref')}<${spell(writer, type)}>`;
}

export function spellParameter(writer: Writer, variable: VariableSymbol, type = variable.type): string {
  return writer.analysis.facts.references.isBoxed(variable) ? spellBox(writer, type) : spell(writer, type);
}

export function spellTypeParameters(writer: Writer, parameters: readonly TypeParameter[]): string[] {
  return parameters.map(({ name, constraints }) => {
    const bounds = constraints.types.map((each) => spell(writer, each)).filter((each) => !/^(unknown|any)$/.test(each));
    return bounds.length > 0 ? `${topLevelName(name)} extends ${bounds.map(grouped).join(' & ')}` : topLevelName(name);
  });
}

/** The class, enum or interface itself. */
export function classOf(writer: Writer, symbol: TypeSymbol): Expression {
  if (!symbol.module) return writer.value(outputPathOf(homeOf(symbol)), writer.analysis.exportNameOf(symbol));
  const mapping = typeMappingOf(symbol);
  noteApiUse(writer, symbol);
  if (mapping.form === 'export') return writer.value(mapping.module, mapping.path);
  return refuseApi(
    writer,
    symbol.name,
    mapping.form === 'unsupported' ? mapping.remedy : 'Use a class of your own in its place.',
  );
}

export const prototypeOf = (writer: Writer, symbol: TypeSymbol) => member(classOf(writer, symbol), 'prototype');
