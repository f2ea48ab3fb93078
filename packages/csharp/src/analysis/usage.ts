/** What the whole program does with its members and variables, where that decides how one is declared. */
import {
  type BoundArgument,
  type BoundExpression,
  type BoundNode,
  keywordOf,
  type LocalSymbol,
  lineageOf,
  type MemberSymbol,
  memberOf,
  nodesIn,
  placesOf,
  receiverOf,
  rootOf,
  symbolOf,
  type TypeSymbol,
  userLineageOf,
  type VariableSymbol,
} from '../semantics/index.js';
import type { CodeUnit } from './code-units.js';
import type { References } from './references.js';

export class Usage {
  /** Private or protected members that TypeScript would not let their users reach. */
  readonly exposed = new Set<MemberSymbol>();
  /** Locals that are passed as a `{ value }` box. */
  readonly passedInBox = new Set<LocalSymbol>();
  /** Locals that a loop's head declares, once for all rounds. */
  readonly declaredByLoops = new Set<VariableSymbol>();
  /** Fields that are passed by reference. */
  readonly referenced = new Set<MemberSymbol>();
  /** Methods whose `params` parameter is given a whole array somewhere. */
  readonly givenArrays = new Set<MemberSymbol>();
  /** Fields that code assigns to, after their initializers. */
  readonly assigned = new Set<MemberSymbol | VariableSymbol>();
  /** All string constants, any of which may name a method for `Invoke` or `SendMessage`. */
  readonly strings = new Set<string>();
  /** Types whose values may be printed by their class's name. */
  readonly printed = new Set<TypeSymbol>();
  /** The classes that call `MemberwiseClone`, and their bases. */
  readonly cloned = new Set<TypeSymbol>();
  /** What a `finally` block assigns to. */
  readonly changedByFinally = new Set<MemberSymbol | VariableSymbol | undefined>();
  hasFinally = false;
  usesJson = false;
  asksTypes = false;
  /** Whether a `Type` is printed, which shows its namespace. */
  readonly usesFullNames: boolean;

  constructor(
    units: readonly CodeUnit[],
    private readonly references: References,
  ) {
    for (const { member, nodes } of units) {
      for (const node of nodes) this.#note(node, member.container);
      // A generator cannot say `super`, and goes through the base's prototype.
      const pauses =
        nodes.some(({ kind }) => kind === 'await' || kind === 'yield') || (member.kind === 'method' && member.isAsync);
      for (const node of pauses ? nodes : [])
        if (node.kind === 'call' && node.receiver?.kind === 'base') this.exposed.add(rootOf(node.method));
    }
    this.usesFullNames = [...this.printed].some(({ fullName }) => fullName === 'System.Type');
  }

  #note(node: BoundNode, from: TypeSymbol): void {
    const used = memberOf(node);
    if (used && used.container !== from) {
      // C# also lets a class inside the member's own reach it through any instance.
      const receiver = receiverOf(node);
      const isOwnKind =
        !receiver ||
        receiver.kind === 'base' ||
        (receiver.type.kind === 'named' && lineageOf(receiver.type.symbol).includes(from));
      const isInherited = used.accessibility === 'protected' && isOwnKind && lineageOf(from).includes(used.container);
      if (!isInherited) this.exposed.add(rootOf(used));
      if (used.container.name === 'JsonUtility') this.usesJson = true;
    }
    if ('arguments' in node) for (const argument of node.arguments) this.#noteArgument(argument, used);
    for (const place of node.kind === 'deconstruction' ? nodesIn(node.targets) : placesOf(node))
      this.#noteWrite(place.kind === 'rounding' ? place.operand : place);
    if (node.kind === 'using' || (node.kind === 'try' && node.finally))
      this.#noteFinally(node.kind === 'try' && node.finally);
    if (node.kind === 'while' || node.kind === 'do' || node.kind === 'for')
      for (const local of node.declares ?? []) this.declaredByLoops.add(local);
    if (used?.module && used.name === 'MemberwiseClone') for (const type of userLineageOf(from)) this.cloned.add(type);
    if (used?.module && used.name === 'GetType') this.asksTypes = true;
    if (used?.container.fullName === 'System.Type' && /^(FullName|ToString)$/.test(used.name))
      this.printed.add(used.container);
    for (const { type } of printedBy(node)) if (type.kind === 'named') this.printed.add(type.symbol);
    if (node.kind === 'methodReference') this.givenArrays.add(node.method);
    if (node.kind === 'literal' && typeof node.constant === 'string') this.strings.add(node.constant);
  }

  #noteArgument({ parameter, value, refKind, form }: BoundArgument, callee: MemberSymbol | undefined): void {
    if (parameter.isParams && form === 'given' && callee) this.givenArrays.add(callee);
    if (refKind !== 'ref' && refKind !== 'out') return;
    if (value.kind === 'field') this.referenced.add(value.field);
    if (value.kind === 'variable' && value.variable.kind === 'local' && !this.references.isFilledInPlace(parameter))
      this.passedInBox.add(value.variable);
  }

  #noteFinally(block: unknown): void {
    this.hasFinally = true;
    for (const place of nodesIn(block).flatMap(placesOf)) this.changedByFinally.add(symbolOf(place));
  }

  #noteWrite(target: BoundNode): void {
    const member = memberOf(target);
    if (member) this.assigned.add(member);
    if (member && receiverOf(target)?.kind === 'placeholder') this.exposed.add(rootOf(member));
  }
}

/** The values that a node turns into text, or into an `object` that may be. */
export function printedBy(node: BoundNode): BoundExpression[] {
  if (node.kind === 'interpolation') return node.parts.flatMap((part) => (typeof part === 'string' ? [] : part.value));
  if (node.kind === 'binary') return node.family === 'concat' ? [node.left, node.right] : [];
  if (node.kind === 'call')
    return node.receiver && node.method.module && /^(ToString|GetType)$/.test(node.method.name) ? [node.receiver] : [];
  return node.kind === 'conversion' && (node.conversion === 'boxing' || keywordOf(node.type) === 'object')
    ? [node.operand]
    : [];
}
