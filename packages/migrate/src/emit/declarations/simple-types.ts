/** Enums, interfaces and delegates. */
import {
  attributeOf,
  type BoundNode,
  contains,
  type FieldSymbol,
  type Problem,
  type TypeSymbol,
  unsupported,
} from '../../semantics/index.js';
import { literalOf } from '../code/constants.js';
import { classOf, spell, spellFunction } from '../code/types.js';
import { isolatedField, sourceAsComment, untranslatedCall } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { binary, block, member, number, object, prefix, run, text, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { eachMember, genericName, interfaceListOf } from './classes.js';
import { initializerOf } from './fields.js';
import { codeMemberOf } from './methods.js';

export function enumOf(writer: Writer, type: TypeSymbol): Statement[] {
  const name = writer.analysis.exportNameOf(type);
  const isFlags = attributeOf(type, 'Flags') !== undefined;
  const options = isFlags ? [object([['flags', word('true')]])] : [];
  const registration =
    isFlags || writer.analysis.usage.asksTypes || writer.analysis.tokens.passed.has(type)
      ? [run(writer.helper('defineEnum', word(name), text(type.name), ...options))]
      : [];
  const definition = [...unknownMembersOf(writer, type), ...registration];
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
  const body = eachMember(writer, type, (each) => [
    { kind: 'field', head: each.name, value: enumValueOf(writer, each as FieldSymbol), end: ',' },
  ]);
  return [block(body, `export enum ${name}`), ...definition];
}

/** Makes each member whose value is not known throw where it is used. Those that count on from one share its cause. */
function unknownMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  let cause: Problem | undefined;
  return (type.members as FieldSymbol[]).flatMap((field) => {
    if (field.constant !== undefined) return [];
    const initializer = initializerOf(writer, field);
    const { file, syntax } = field;
    if (initializer?.kind === 'error') cause = initializer.problem;
    const problem = cause ?? {
      ...unsupported(`The value of ${type.name}.${field.name}`, 'Write it as a number.'),
      file,
      syntax,
    };
    const failure = isolatedField(writer, classOf(writer, type), field.name, untranslatedCall(writer, problem, syntax));
    return { ...failure, leading: sourceAsComment(file, syntax) };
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
  if (initializer.kind === 'error' || field.constant === undefined || contains(initializer, isOdd))
    return number((field.constant as number | undefined) ?? 0);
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
  const iterable = type.interfaces.filter(({ symbol }) => symbol.module && symbol.name === 'IEnumerable');
  const bases = [...interfaceListOf(writer, type), ...iterable.map((each) => spell(writer, each))];
  const body = eachMember(writer, type, (each) =>
    each.isStatic || each.explicitInterface ? [] : codeMemberOf(writer, each, 'interface'),
  );
  const erased = type.allTypeParameters.length > 0 ? 'unknown' : name;
  const value: Expression = {
    kind: 'call',
    callee: writer.value('playerloop', 'defineInterface'),
    typeArguments: [erased],
    args: [text(type.name)],
  };
  return [
    block(
      body,
      `export interface ${genericName(writer, type)}${bases.length > 0 ? ` extends ${bases.join(', ')}` : ''}`,
    ),
    { kind: 'field', head: `export const ${name}`, value },
  ];
}

export function delegateOf(writer: Writer, type: TypeSymbol): Statement[] {
  return [
    { kind: 'field', head: `export type ${genericName(writer, type)}`, value: word(spellFunction(writer, type.type)) },
  ];
}
