/** The static fields that tell the engine what C# says in attributes and declarations. */

import { instanceStorageOf } from '../../analysis/code-units.js';
import { isOpen } from '../../analysis/type-shapes.js';
import {
  attributeOf,
  elementOf,
  isKindOf,
  keywordOf,
  type MemberSymbol,
  serializedMembersOf,
  storageKeyword,
  type Type,
  type TypeSymbol,
} from '../../semantics/index.js';
import { objectMessagesOf } from '../code/messages.js';
import { exactTokenOf, tokenFieldOf } from '../code/tokens.js';
import { declaredNameOf, showsFullName } from '../code/type-names.js';
import { classOf } from '../code/types.js';
import type { Writer } from '../code/writer.js';
import { array, arrow, block, member, number, object, text, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { canShowFullName, descriptionOf } from './descriptions.js';

const field = (name: string, value: Expression, type?: string): Statement => ({
  kind: 'field',
  head: `static ${name}`,
  type,
  value,
});

export function staticTraitsOf(writer: Writer, type: TypeSymbol): Statement[] {
  const { analysis } = writer;
  const traits: Statement[] = [];
  const typeFor = (name: string) => writer.typeFrom('playerloop', name);
  const shown = shownNameOf(writer, type);
  if (shown !== analysis.exportNameOf(type)) traits.push(field('typeName', text(shown), 'string'));
  const description = descriptionOf(writer, type);
  if (description.length > 0) traits.push(block(description, 'static'));
  const [messages, baseMessages] = [type, type.baseType?.symbol].map((each) =>
    each && isKindOf(each, 'UnityEngine.MonoBehaviour') ? objectMessagesOf(writer, each) : [],
  );
  if (messages.join() !== baseMessages.join())
    traits.push(field('objectMessages', array(messages.map(text)), 'string[]'));
  const order = attributeOf(type, 'DefaultExecutionOrder')?.arguments[0];
  if (typeof order === 'number') traits.push(field('executionOrder', number(order)));
  if (attributeOf(type, 'DisallowMultipleComponent')) traits.push(field('disallowMultiple', word('true')));
  const required = requiredComponentsOf(writer, type);
  if (required.length > 0) traits.push(field('requireComponent', arrow([], array(required)), typeFor('ComponentList')));
  const inherited = new Set(type.baseType?.symbol.allInterfaces.map(({ symbol }) => symbol));
  const interfaces = new Set(
    type.allInterfaces
      .map(({ symbol }) => symbol)
      .filter((each) => !inherited.has(each) && !attributeOf(each, 'JsType')),
  );
  const classes = [...interfaces].map((each) => classOf(writer, each));
  if (classes.length > 0) traits.push(field('interfaces', arrow([], array(classes)), typeFor('InterfaceList')));
  const isSerialized =
    isKindOf(type, 'UnityEngine.Object') ||
    attributeOf(type, 'Serializable') ||
    (analysis.usage.usesJson && !type.isStatic);
  if (!isSerialized || instanceStorageOf(type).length === 0) return traits;
  const members = serializedMembersOf(type);
  const names = members.map((each) => text(analysis.names.of(each)));
  traits.push(field('serializedFields', array(names), names.length > 0 ? undefined : 'string[]'));
  const types = analysis.usage.usesJson ? members.flatMap((each) => jsonEntryOf(writer, each)) : [];
  const readsTokens = members.some((each) => analysis.tokens.describedFields.has(each) && isOpen(each.type));
  // A static member cannot name the class's type parameters.
  const parameters = readsTokens ? [{ name: 'it', type: `InstanceType<typeof ${analysis.exportNameOf(type)}>` }] : [];
  const listing: Expression = { kind: 'arrow', signature: { parameters }, body: object(types) };
  if (types.length > 0) traits.push(field('fieldTypes', listing, typeFor('FieldTypes')));
  return traits;
}

/** With its namespace, if the program may print that. */
function shownNameOf(writer: Writer, type: TypeSymbol): string {
  const { usage, names } = writer.analysis;
  const isPrinted = usage.printed.has(type) && !names.holderOf(type, 'ToString');
  return canShowFullName(type) && (isPrinted || showsFullName(writer, type)) ? declaredNameOf(type) : type.name;
}

function requiredComponentsOf(writer: Writer, type: TypeSymbol): Expression[] {
  return type.attributes.flatMap(({ name, arguments: values, syntax }) =>
    (name === 'RequireComponent' ? (values as (Type | undefined)[]) : []).flatMap((value) => {
      const symbol = value?.kind === 'named' ? value.symbol : undefined;
      // There is no class to add.
      if (symbol?.kind === 'interface') return [];
      if (symbol && isKindOf(symbol, 'UnityEngine.Component') && !attributeOf(symbol, 'JsUnsupported'))
        return classOf(writer, symbol);
      const message = `A component that ${type.name} requires is not supported, and is not added.`;
      writer.warn('missing-api', message, 'Check that the script works without it.', syntax);
      return [];
    }),
  );
}

const jsonNumbers: Record<string, string> = { float: 'f32', double: 'float', long: 'long', ulong: 'long' };

function jsonEntryOf(writer: Writer, holder: MemberSymbol): [string, Expression][] {
  if (writer.analysis.tokens.describedFields.has(holder)) {
    const token = exactTokenOf(writer, holder.type, (each) =>
      member(word('it'), tokenFieldOf(writer, holder.container, each)),
    );
    return [[writer.analysis.names.of(holder), writer.helper('fieldTypeOf', token)]];
  }
  const describe = (type: Type): Expression | undefined => {
    const keyword = storageKeyword(type);
    if (keyword && keyword !== 'char') return text(jsonNumbers[keyword] ?? 'int');
    if (keywordOf(type)) return word(keywordOf(type) === 'bool' ? 'Boolean' : 'String');
    return type.kind === 'named' ? classOf(writer, type.symbol) : undefined;
  };
  const element = elementOf(holder.type);
  const described = describe(element ?? holder.type);
  const collection = holder.type.kind === 'named' && element ? [classOf(writer, holder.type.symbol)] : [];
  return described ? [[writer.analysis.names.of(holder), element ? array([described, ...collection]) : described]] : [];
}
