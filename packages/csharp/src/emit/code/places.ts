/** How each kind of place is written to. */
import { mappingOf } from '../../analysis/api-mapping.js';
import { isAccessorPair, isDispatched } from '../../analysis/code-units.js';
import { refSourceOf } from '../../analysis/references.js';
import {
  type BoundAccessors,
  type BoundExpression,
  type BoundIndexer,
  keywordOf,
  type MemberSymbol,
  memberOf,
} from '../../semantics/index.js';
import { arrow, assign, call, invoke, member, self, sequence, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { noteApiUse, refuseApi } from './api-use.js';
import { arrayElementOf, hasBackingField, indexValueOf, ownerOf, readApiMember, staticCall } from './members.js';
import { prototypeOf } from './types.js';
import type { Writer } from './writer.js';

type Write = (value: Expression) => Expression;

const assignTo =
  (code: Expression): Write =>
  (value) =>
    assign(code, value);

export function writeTo(writer: Writer, target: BoundExpression): Write {
  if (refSourceOf(target)) return assignTo(writer.expression(target));
  switch (target.kind) {
    case 'discard':
      return (value) => value;
    case 'arrayElement':
      return arrayElementOf(writer, target).write;
    case 'indexer':
      return indexerOf(writer, target).write;
    case 'field':
    case 'property':
    case 'event':
      return writeToMember(writer, target, memberOf(target) as MemberSymbol);
    default:
      return assignTo(writer.expression(target));
  }
}

function writeToMember(
  writer: Writer,
  target: BoundExpression & { kind: 'field' | 'property' | 'event' },
  used: MemberSymbol,
): Write {
  const name = writer.analysis.names.of(used);
  if (isAccessorPair(used)) return (value) => staticCall(writer, target.container, `set_${name}`, value);
  if (target.receiver?.kind === 'base' && writer.frame.isDetached && isDispatched(used)) {
    const prototype = prototypeOf(writer, target.container.symbol);
    return (value) => invoke(word('Reflect'), 'set', prototype, text(name), value, self);
  }
  if (!used.module) {
    const isInitialized =
      used.kind === 'property' && hasBackingField(used) && !used.setter && used.container === writer.site?.type;
    return assignTo(
      member(ownerOf(writer, target), isInitialized ? writer.analysis.hiddenFieldOf(used.container, name) : name),
    );
  }
  const mapping = mappingOf(used);
  if (mapping.form !== 'function') return assignTo(readApiMember(writer, target, used));
  const setter = writer.value(mapping.module, mapping.path.replace(/\w+$/, 'set$&'));
  return (value) => call(setter, ...(target.receiver ? [writer.expression(target.receiver)] : []), value);
}

/** The box in code that reads one. */
export function boxOf(code: Expression): Expression {
  if (code.kind === 'sequence') return sequence([...code.items.slice(0, -1), boxOf(code.items.at(-1) as Expression)]);
  return code.kind === 'member' ? code.object : code;
}

export function accessorsOf(writer: Writer, { value, inner }: BoundAccessors): Expression {
  const name = writer.inScope(() => writer.freshName('value'));
  return writer.helper(
    'reference',
    arrow([], writer.expression(value)),
    arrow([name], writer.applied(inner, word(name))),
  );
}

export function indexerOf(writer: Writer, node: BoundIndexer): { read(): Expression; write: Write } {
  const { property, count, syntax, container } = node;
  const receiver = writer.expression(node.receiver);
  const length = () =>
    writer.expression({
      kind: 'property',
      syntax,
      container,
      receiver: node.receiver,
      property: count ?? property,
      type: (count ?? property).type,
    });
  const keys = node.arguments.map(({ value }) =>
    count ? indexValueOf(writer, value, length) : writer.expression(value),
  );
  if (keywordOf(node.receiver.type) === 'string')
    return { read: () => writer.helper('at', receiver, ...keys), write: (value) => value };
  const mapping = property.module ? mappingOf(property) : undefined;
  if (mapping) noteApiUse(writer, property);
  if (mapping?.form === 'unsupported') refuseApi(writer, `The indexer of ${container.symbol.name}`, mapping.remedy);
  const access = (verb: string, ...args: Expression[]) =>
    mapping?.form === 'function'
      ? call(writer.value(mapping.module, mapping.path.replace(/\w+$/, `${verb}$&`)), receiver, ...args)
      : invoke(receiver, verb + writer.analysis.names.of(property), ...args);
  return { read: () => access('get', ...keys), write: (value) => access('set', ...keys, value) };
}
