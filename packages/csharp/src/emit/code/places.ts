/** What can be assigned to. */

import { mappingOf } from '../../analysis/api-mapping.js';
import { isDispatched } from '../../analysis/code-units.js';
import { isFilledInPlace, refSourceOf, returnsBox } from '../../analysis/references.js';
import { isStruct, mayBeStruct } from '../../analysis/structs.js';
import {
  type BoundExpression,
  type BoundIndexer,
  type BoundPlaceholder,
  keywordOf,
  type MemberSymbol,
  memberOf,
} from '../../semantics/index.js';
import { assign, call, invoke, member, self, sequence, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { noteApiUse, refuseApi } from './api-use.js';
import { asFloat } from './constants.js';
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
import { heldNode, isFixed, standIn } from './temporaries.js';
import { classOf, spell, spellBox } from './types.js';
import type { Writer } from './writer.js';

type Test = (node: BoundExpression) => boolean;

export interface Place {
  read(): Expression;
  write(value: Expression): Expression;
  /** Writing copies the value's fields, so the value need not be copied first. */
  readonly copies?: boolean;
}

/** The same target, with what must be evaluated only once moved to `setup`, and so is what `mayChange`. */
export function steadied(
  writer: Writer,
  target: BoundExpression,
  setup: Expression[],
  mayChange?: Test,
): BoundExpression {
  return refSourceOf(target) ? heldReference(writer, target, setup) : withHeldParts(writer, target, setup, mayChange);
}

export function withHeldParts<Node extends BoundExpression>(
  writer: Writer,
  target: Node,
  setup: Expression[],
  mayChange: Test = () => false,
): Node {
  const hold = (node: BoundExpression, hint: string): BoundExpression =>
    node.kind === 'fromEnd'
      ? { ...node, operand: hold(node.operand, hint) }
      : heldNode(writer, node, setup, hint, mayChange(node));
  if (target.kind === 'rounding') return { ...target, operand: steadied(writer, target.operand, setup, mayChange) };
  if (target.kind === 'arrayElement')
    return {
      ...target,
      array: hold(target.array, 'items'),
      indices: target.indices.map((each) => hold(each, 'index')),
    };
  if (!('receiver' in target) || !target.receiver) return target;
  // A struct is part of what holds it, and may be replaced there.
  const isPart =
    mayBeStruct(target.receiver.type) &&
    (/^(field|element|arrayElement|variable|this)$/.test(target.receiver.kind) || refSourceOf(target.receiver));
  const receiver = isPart ? steadied(writer, target.receiver, setup, mayChange) : hold(target.receiver, 'target');
  if (target.kind !== 'indexer') return { ...target, receiver };
  return {
    ...target,
    receiver,
    arguments: target.arguments.map((each) => ({ ...each, value: hold(each.value, 'key') })),
  };
}

/** The same place for good, whatever is later assigned to the variables and fields that lead to it. */
export function pinned(writer: Writer, target: BoundExpression, setup: Expression[]): BoundExpression {
  return steadied(writer, target, setup, (node) => !isFixed(node));
}

/** The box in code that reads one. */
export function boxOf(code: Expression): Expression {
  if (code.kind === 'sequence') return sequence([...code.items.slice(0, -1), boxOf(code.items.at(-1) as Expression)]);
  return code.kind === 'member' ? code.object : code;
}

/** Stands for what a `ref` method or property has given. */
function heldReference(writer: Writer, target: BoundExpression, setup: Expression[]): BoundPlaceholder {
  const isBox = returnsBox(target);
  const code = writer.expression(target);
  const temporary = writer.temporary('place', (isBox ? spellBox : spell)(writer, target.type));
  setup.push(assign(temporary, isBox ? boxOf(code) : code));
  return standIn(writer, target, {
    code: isBox ? member(temporary, 'value') : temporary,
    isLive: true,
    isFilled: !isBox,
  });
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
  if (refSourceOf(target)) return (returnsBox(target) ? reference : filledInPlace)(writer.expression(target));
  switch (target.kind) {
    case 'this':
      return filledInPlace(self);
    case 'discard':
      return { read: () => self, write: (value) => value };
    case 'variable': {
      const { variable } = target;
      const isAliased = writer.analysis.mutation.isAliased(variable) && !variable.refKind && isStruct(variable.type);
      return (isAliased || isFilledInPlace(variable) ? filledInPlace : reference)(writer.expression(target));
    }
    case 'rounding': {
      const { read, write } = placeOf(writer, target.operand);
      return { read, write: (value) => write(asFloat(writer, value)) };
    }
    case 'placeholder':
      return (writer.supplied.get(target)?.isFilled ? filledInPlace : reference)(writer.expression(target));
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
    const prototype = member(classOf(writer, target.container.symbol), 'prototype');
    return { read, write: (value) => invoke(word('Reflect'), 'set', prototype, text(name), value, self) };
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
