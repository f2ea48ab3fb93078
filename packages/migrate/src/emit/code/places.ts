/** What can be assigned to. */
import {
  type BoundExpression,
  type BoundIndexer,
  keywordOf,
  type MemberSymbol,
  memberOf,
  unsupported,
} from '../../semantics/index.js';
import { isDispatched } from '../analysis/code-units.js';
import { isFilledInPlace, isStruct } from '../analysis/mutation.js';
import { mappingOf } from '../api/mapping.js';
import { assign, call, invoke, member, self } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { noteApiUse, refuseApi } from './api-use.js';
import { kept } from './copies.js';
import {
  arrayElementOf,
  hasBackingField,
  indexValueOf,
  isAccessorPair,
  ownerOf,
  readApiMember,
  staticCall,
} from './members.js';
import { heldNode } from './temporaries.js';
import type { Writer } from './writer.js';

export interface Place {
  read(): Expression;
  write(value: Expression): Expression;
  /** Writing copies the value's fields, so the value need not be copied first. */
  readonly copies?: boolean;
}

/** The same target, with what must be evaluated only once moved to `setup`, and so is what `mayChange`. */
export function steadied<Node extends BoundExpression>(
  writer: Writer,
  target: Node,
  setup: Expression[],
  mayChange: (node: BoundExpression) => boolean = () => false,
): Node {
  const hold = (node: BoundExpression, hint: string): BoundExpression =>
    node.kind === 'fromEnd'
      ? { ...node, operand: hold(node.operand, hint) }
      : heldNode(writer, node, setup, hint, mayChange(node));
  if (target.kind === 'arrayElement')
    return {
      ...target,
      array: hold(target.array, 'items'),
      indices: target.indices.map((each) => hold(each, 'index')),
    };
  if (target.kind === 'call' || !('receiver' in target) || !target.receiver) return target;
  const receiver = hold(target.receiver, 'target');
  if (target.kind !== 'indexer') return { ...target, receiver };
  return {
    ...target,
    receiver,
    arguments: target.arguments.map((each) => ({ ...each, value: hold(each.value, 'key') })),
  };
}

export function countsFromEnd(node: BoundExpression): boolean {
  return node.kind === 'arrayElement'
    ? node.indices[0].kind === 'fromEnd'
    : node.kind === 'indexer' && node.count !== undefined;
}

function reference(code: Expression): Place {
  return { read: () => code, write: (value) => assign(code, value) };
}

function filledInPlace(code: Expression): Place {
  return { read: () => code, write: (value) => invoke(code, 'copy', value), copies: true };
}

export function placeOf(writer: Writer, target: BoundExpression): Place {
  switch (target.kind) {
    case 'this':
      return filledInPlace(self);
    case 'discard':
      return { read: () => self, write: (value) => value };
    case 'variable':
      return (isFilledInPlace(target.variable) ? filledInPlace : reference)(writer.expression(target));
    case 'call':
      return (isStruct(target.method.type) ? filledInPlace : reference)(writer.expression(target));
    case 'arrayElement': {
      const element = arrayElementOf(writer, target);
      if (writer.analysis.mutation.hasAliasedElements(target.type)) return filledInPlace(element.read);
      return { read: () => element.read, write: element.write };
    }
    case 'indexer':
      return indexerOf(writer, target);
    case 'field':
    case 'property':
    case 'event':
      return memberPlace(writer, target, memberOf(target) as MemberSymbol);
    default:
      return reference(writer.expression(target));
  }
}

function memberPlace(
  writer: Writer,
  target: BoundExpression & { kind: 'field' | 'property' | 'event' },
  used: MemberSymbol,
): Place {
  const name = writer.analysis.names.of(used);
  const read = () => writer.expression(target);
  if (isAccessorPair(used))
    return { read, write: (value) => staticCall(writer, target.container, `set_${name}`, value) };
  if (target.receiver?.kind === 'base' && writer.frame.isDetached && isDispatched(used)) {
    writer.fail(unsupported('Assigning to a property of base in an iterator', 'Move the assignment to a method.'));
  }
  if (!used.module) {
    const isInitialized =
      used.kind === 'property' && hasBackingField(used) && !used.setter && used.container === writer.site?.type;
    const code = member(
      ownerOf(writer, target),
      isInitialized ? writer.analysis.hiddenFieldOf(used.container, name) : name,
    );
    return (writer.analysis.mutation.isAliased(used) && isStruct(target.type) ? filledInPlace : reference)(code);
  }
  const mapping = mappingOf(used);
  if (mapping.form !== 'function') return reference(readApiMember(writer, target, used));
  const setter = () => writer.value(mapping.module, mapping.path.replace(/\w+$/, 'set$&'));
  return {
    read,
    write: (value) => call(setter(), ...(target.receiver ? [writer.expression(target.receiver)] : []), value),
  };
}

export function indexerOf(writer: Writer, node: BoundIndexer): Place {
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
  const isCopied = !property.module || property.parameters[0].type.kind === 'typeParameter';
  const keys = node.arguments.map(({ value }) =>
    count ? indexValueOf(writer, value, length) : isCopied ? kept(writer, value) : writer.expression(value),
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
