/** Collects the places at which a program looks at a type, and those at which a value leaves its static type behind. */
import {
  attributeOf,
  type BoundArgument,
  type BoundCall,
  type BoundExpression,
  type BoundNode,
  contains,
  isNamed,
  keywordOf,
  type MemberSymbol,
  memberOf,
  receiverOf,
  type Type,
} from '../semantics/index.js';
import { argumentListOf, typeItemOf } from './api-mapping.js';
import type { CodeUnit } from './code-units.js';
import { instantiationOf } from './type-flow.js';
import { isUntypedCollection, operandOf, searchesByType, soughtTypeOf } from './type-shapes.js';

/** `is`, `as`, a cast, a `catch`, or an API that tests for its type argument. */
export interface TypeTest {
  readonly node: BoundNode;
  readonly target: Type;
  /** The static type of what is tested. */
  readonly input?: Type;
}

export interface Escape {
  readonly value: BoundExpression;
  /** Undefined where the value is tested at once. */
  readonly to?: Type;
}

/** The value before it was boxed or cast to a base. */
export function withoutWidening(node: BoundExpression): BoundExpression {
  const widens = node.kind === 'conversion' && (node.conversion === 'boxing' || node.conversion === 'upcast');
  return widens ? node.operand : node;
}

/** Whether it is a call of the API that makes an array and marks it. */
const marksResult = (node: BoundExpression) =>
  node.kind === 'call' && !!node.method.module && /^(GetValues|CreateInstance)$/.test(node.method.name);

export const isMessageSender = ({ name }: MemberSymbol) =>
  /^(SendMessage(Upwards)?|BroadcastMessage|StartCoroutine)$/.test(name);

export class TypeUses {
  readonly tests: TypeTest[] = [];
  readonly escapes: Escape[] = [];
  /** The operands of `typeof`. */
  readonly named: Type[] = [];
  /** The receivers of `GetType`. */
  readonly asked: BoundExpression[] = [];
  /** The values that are turned into text. */
  readonly printed: BoundExpression[] = [];
  /** The collections whose elements are read as objects. */
  readonly untyped: BoundExpression[] = [];
  /** The collections that `foreach` or the API goes through. */
  readonly sequences: Type[] = [];
  /** The names of the members of `Type`, `Activator`, `Enum` and `Nullable` that are used, as `Type.Name`. */
  readonly members = new Set<string>();
  /** The names of the messages that carry a value. Undefined stands for one that is not constant. */
  readonly messages = new Set<unknown>();
  /** What JsonUtility is given to read or write. */
  readonly serialized: Type[] = [];
  /** Where a `System.Tuple` is made, which prints by its type arguments. */
  readonly tuples: BoundExpression[] = [];
  /** The calls that give an array of a narrower type than they declare. */
  readonly narrowerArrays: BoundExpression[] = [];
  /** The sources of `Cast`. */
  readonly cast: BoundExpression[] = [];
  /** Whether the engine is asked to search for a `Type`. */
  searchesForTypes = false;
  /** Whether `Activator` is given arguments for a constructor. */
  choosesConstructors = false;
  /** The conversions of arguments that the API only reads. */
  readonly #borrowed = new Set<BoundNode>();

  constructor(units: readonly CodeUnit[]) {
    for (const { nodes } of units) for (const node of nodes) this.#note(node);
  }

  #note(node: BoundNode): void {
    const member = memberOf(node);
    if (member?.module) this.#noteApi(node, member);
    switch (node.kind) {
      case 'typeof':
        this.named.push(operandOf(node));
        break;
      case 'as':
        this.tests.push({ node, target: node.type, input: node.operand.type });
        this.escapes.push({ value: node.operand });
        break;
      case 'type':
        if (node.needsTypeTest) this.tests.push({ node, target: node.type, input: node.inputType });
        for (const { value, pattern } of node.members) this.#noteSubject(value, pattern);
        break;
      case 'is':
        this.#noteSubject(node.operand, node.pattern);
        break;
      case 'switch':
        this.#noteSubject(node.operand, 'arms' in node ? node.arms : node.sections.map(({ labels }) => labels));
        break;
      case 'try':
        for (const { type } of node.catches) if (type) this.tests.push({ node, target: type });
        break;
      case 'conversion':
        if (node.conversion === 'downcast' || node.conversion === 'unboxing')
          this.tests.push({ node, target: node.type, input: node.operand.type });
        if (/^(upcast|downcast|boxing|unboxing)$/.test(node.conversion) && !this.#borrowed.has(node))
          this.escapes.push({ value: node.operand, to: node.conversion === 'downcast' ? undefined : node.type });
        break;
      case 'foreach':
        this.sequences.push(node.collection.type);
        if (keywordOf(node.element.input.type) === 'object' && node.collection.type.kind !== 'array')
          this.#noteUntyped(node.collection);
        break;
      case 'interpolation':
        for (const part of node.parts) if (typeof part !== 'string') this.printed.push(part.value);
        break;
      case 'binary':
        if (node.family === 'concat') this.printed.push(withoutWidening(node.left), withoutWidening(node.right));
        break;
    }
  }

  #noteSubject(value: BoundExpression, patterns: unknown): void {
    if (contains(patterns, (each) => each.kind === 'type' && each.needsTypeTest)) this.escapes.push({ value });
  }

  #noteUntyped(collection: BoundExpression): void {
    const source = withoutWidening(collection);
    if (!marksResult(source)) this.untyped.push(source);
  }

  #noteApi(node: BoundNode, member: MemberSymbol): void {
    const { name, container } = member;
    if (/^System\.(Type|Activator|Enum|Nullable)$/.test(container.fullName))
      this.members.add(`${container.name}.${name}`);
    const receiver = receiverOf(node);
    if (receiver && (name === 'GetType' || name === 'DynamicInvoke')) this.asked.push(receiver);
    if (receiver && name === 'ToString') this.printed.push(receiver);
    const givesObjects =
      isUntypedCollection(container.type) || isNamed(container.type, 'System.Collections.IEnumerator');
    const movesElements =
      /^(this\[\]|Current|Add|Insert|Remove|Contains|IndexOf|Keys|Values|[GS]etValue|GetEnumerator)$/;
    if (receiver && givesObjects && movesElements.test(name)) this.#noteUntyped(receiver);
    if ('arguments' in node) for (const argument of node.arguments) this.#noteArgument(argument, member);
    if ((node.kind === 'new' || node.kind === 'call') && container.fullName === 'System.Tuple') this.tuples.push(node);
    if (node.kind !== 'call') return;
    this.#noteTypeArguments(node);
    if (soughtTypeOf(node)) this.narrowerArrays.push(node);
    const [first, second] = node.arguments.map(({ value }) => value);
    if (container.name === 'JsonUtility')
      this.serialized.push(
        ...node.typeArguments,
        ...node.arguments.map(({ value }) => (value.kind === 'typeof' ? value.operand : withoutWidening(value).type)),
      );
    if (container.fullName === 'System.Activator' && second) this.choosesConstructors = true;
    if (name === 'Cast' && first) this.cast.push(withoutWidening(first));
    if (isMessageSender(member) && second && keywordOf(second.type) === 'object') this.messages.add(first.constant);
  }

  #noteArgument({ parameter, value, form }: BoundArgument, callee: MemberSymbol): void {
    const { type } = parameter;
    const prints = attributeOf(parameter, 'JsText') || /^(Log|Write|Format|Append|Concat|Join)/.test(callee.name);
    const values = form === 'params' && value.kind === 'newArray' ? (value.elements ?? []) : [value];
    if (prints) this.printed.push(...values.filter((each) => keywordOf(each.type) === 'object').map(withoutWidening));
    if (isUntypedCollection(type) && !isNamed(type, 'System.Array')) this.#noteUntyped(value);
    if (
      isNamed(type, 'System.Type') &&
      callee.kind === 'method' &&
      callee.module !== 'dotnet' &&
      searchesByType(callee)
    )
      this.searchesForTypes = true;
    const isKept = type.kind !== 'named' || keywordOf(type) === 'object' || isNamed(type, 'System.Delegate');
    if (prints || !isKept) for (const each of values) this.#borrowed.add(each);
    if (!isKept) this.sequences.push(value.type);
  }

  #noteTypeArguments(node: BoundCall): void {
    const { method } = node;
    const tests = method.module === 'dotnet' ? /^(OfType|Cast)$/.test(method.name) : searchesByType(method);
    const { parameters, types } = instantiationOf(node, method);
    for (const { form, name } of (tests ? (argumentListOf(method) ?? []) : []).map(typeItemOf))
      if (form === 'typeof')
        this.tests.push({ node, target: types[parameters.findIndex((each) => each.name === name)] });
  }
}
