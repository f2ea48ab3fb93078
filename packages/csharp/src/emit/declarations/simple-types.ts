/** Enums, interfaces and delegates. */

import {
  attributeOf,
  type BoundNode,
  contains,
  type FieldSymbol,
  type NamedType,
  type Problem,
  type TypeSymbol,
  unsupported,
} from '../../semantics/index.js';
import { literalOf } from '../code/constants.js';
import { classOf, spell, spellFunction } from '../code/types.js';
import { isolatedField, sourceAsComment, untranslatedCall } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { binary, block, genericCall, member, number, object, prefix, run, text, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { genericName, interfaceListOf } from './classes.js';
import { descriptionOf } from './descriptions.js';
import { initializerOf } from './fields.js';
import { eachMember } from './member-list.js';
import { codeMemberOf } from './methods.js';

export function enumOf(writer: Writer, type: TypeSymbol): Statement[] {
  const name = writer.analysis.exportNameOf(type);
  const isFlags = attributeOf(type, 'Flags') !== undefined;
  const options = isFlags ? [object([['flags', word('true')]])] : [];
  const registration =
    isFlags || writer.analysis.usage.asksTypes || writer.analysis.tokens.passed.has(type)
      ? [run(writer.helper('defineEnum', word(name), text(type.name), ...options))]
      : [];
  const unknown = (type.members as FieldSymbol[]).filter(({ constant }) => constant === undefined);
  const definition = [...failuresOf(writer, type, unknown), ...registration, ...descriptionOf(writer, type)];
  if (type.enumType?.symbol.keyword?.endsWith('long')) {
    // TypeScript's enums hold no bigints.
    const values = object(
      (type.members as FieldSymbol[]).map((each) => [each.name, number(BigInt(each.constant ?? 0))]),
    );
    return [
      { kind: 'field', head: `export const ${name}`, value: values },
      { kind: 'field', head: `export type ${name}`, value: word('bigint') },
      ...definition,
    ];
  }
  const body = eachMember(writer, type, (each) => {
    if (type.membersNamed(each.name)[0] !== each) writer.fail(unsupported(`A second ${each.name}`, 'Rename it.'));
    const field = each as FieldSymbol;
    if (field.constant === undefined) return [{ kind: 'comments', leading: sourceAsComment(field.file, field.syntax) }];
    return [{ kind: 'field', head: field.name, value: enumValueOf(writer, field), end: ',' }];
  });
  // Inside the enum they would need values, which bundlers put in place of each use.
  const declared = unknown.map((each): Statement => ({ kind: 'field', head: `const ${each.name}`, type: name }));
  const namespace = declared.length > 0 ? [block(declared, `export declare namespace ${name}`)] : [];
  return [block(body, `export enum ${name}`), ...namespace, ...definition];
}

/** Makes each of these members throw where it is used. Those that are made from another share its cause. */
function failuresOf(writer: Writer, type: TypeSymbol, unknown: readonly FieldSymbol[]): Statement[] {
  let cause: Problem | undefined;
  return unknown.map((field) => {
    const initializer = initializerOf(writer, field);
    const { name, file, syntax } = field;
    if (initializer?.kind === 'error') cause = initializer.problem;
    const problem = cause ?? { ...unsupported(`The value of ${name}`, 'Write it as a number.'), file, syntax };
    return isolatedField(writer, classOf(writer, type), name, untranslatedCall(writer, problem, syntax));
  });
}

/** As it is written, if it only combines numbers and earlier members by bits. */
function enumValueOf(writer: Writer, field: FieldSymbol): Expression | undefined {
  const initializer = initializerOf(writer, field);
  if (!initializer) return undefined;
  const isEarlier = (other: FieldSymbol) =>
    other.container === field.container && other.syntax.start < field.syntax.start;
  const isOdd = (node: BoundNode) => {
    if ('constant' in node && !(typeof node.constant === 'number' && (node.constant | 0) === node.constant))
      return true;
    return node.kind === 'field'
      ? !isEarlier(node.field)
      : node.kind === 'binary'
        ? !/^([|&]|<<)$/.test(node.operator)
        : !/^(literal|conversion|unary|initializer)$/.test(node.kind);
  };
  if (initializer.kind === 'error' || contains(initializer, isOdd)) return number(field.constant as number);
  const write = (node: BoundNode): Expression => {
    if (node.kind === 'binary') return binary(write(node.left), node.operator, write(node.right));
    if (node.kind === 'unary') return prefix(node.operator, write(node.operand));
    if (node.kind === 'field') return member(word(writer.analysis.exportNameOf(field.container)), node.field.name);
    return node.kind === 'conversion' ? write(node.operand) : literalOf(writer, node as typeof initializer.value);
  };
  return write(initializer.value);
}

export function interfaceOf(writer: Writer, type: TypeSymbol): Statement[] {
  const name = writer.analysis.exportNameOf(type);
  const inherited = apiInterfacesOf(writer, type);
  const bases = [...interfaceListOf(writer, type), ...inherited.filter((each) => !each.startsWith('{'))];
  const body = [
    // TypeScript cannot extend a type that is written out, so its members are repeated.
    ...inherited.flatMap((each): Statement[] =>
      each.startsWith('{') ? [{ kind: 'field', head: each.slice(2, -2) }] : [],
    ),
    ...sharedMembersOf(writer, type),
    ...eachMember(writer, type, (each) =>
      each.isStatic || each.explicitInterface ? [] : codeMemberOf(writer, each, 'interface'),
    ),
  ];
  const erased = type.allTypeParameters.length > 0 ? 'unknown' : name;
  const value = genericCall(writer.value('playerloop', 'defineInterface'), [erased], text(type.name));
  return [
    block(
      body,
      `export interface ${genericName(writer, type)}${bases.length > 0 ? ` extends ${bases.join(', ')}` : ''}`,
    ),
    { kind: 'field', head: `export const ${name}`, value },
    ...descriptionOf(writer, type),
  ];
}

/** The API's interfaces that it lists and that no other in the list implies, in the form that a class of the user's has. */
function apiInterfacesOf(writer: Writer, { interfaces }: TypeSymbol): string[] {
  const implied = new Set(interfaces.flatMap(({ symbol }) => symbol.allInterfaces.map((each) => each.symbol)));
  const spellings = interfaces
    .filter(({ symbol }) => symbol.module && !implied.has(symbol))
    .map((each) => spell(writer, each));
  return spellings
    .filter((each) => each !== 'unknown')
    .map((each) => {
      if (/^I(Collection|List)_?</.test(each)) return `Exclude<${each}, readonly unknown[]>`;
      return /^Enumerator_?\b/.test(each) ? `Extract<${each}, { MoveNext: unknown }>` : each;
    });
}

/** Where a generic and a plain collection are both among its bases, TypeScript must be told whose members count. */
function sharedMembersOf(writer: Writer, { interfaces, allInterfaces }: TypeSymbol): Statement[] {
  const signatures = {
    IEnumerable: (element: string) => `[Symbol.iterator](): Iterator<${element}>`,
    IList: (element: string) => `getItem(index: number): ${element}`,
  };
  return Object.entries(signatures).flatMap(([name, signatureOf]): Statement[] => {
    const isIt = ({ symbol }: NamedType) => !!symbol.module && symbol.name.replace('ReadOnly', '') === name;
    const bases = interfaces.filter((each) => [each, ...each.symbol.allInterfaces].some(isIt));
    const element = allInterfaces.find((each) => isIt(each) && each.typeArguments.length > 0)?.typeArguments[0];
    const isShared = bases.length > 1 && bases.some(({ symbol }) => !symbol.module);
    return isShared && element ? [{ kind: 'field', head: signatureOf(spell(writer, element)) }] : [];
  });
}

export function delegateOf(writer: Writer, type: TypeSymbol): Statement[] {
  return [
    { kind: 'field', head: `export type ${genericName(writer, type)}`, value: word(spellFunction(writer, type.type)) },
  ];
}
