/**
 * Decides which type arguments a program can see. Only for those does the output pass whole tokens, mark values and
 * describe types, so a program that never asks has none of that.
 */
import {
  type BoundExpression,
  type BoundNode,
  type Compilation,
  findWithin,
  isDelegate,
  isInterface,
  isValueType,
  keywordOf,
  lineageOf,
  type NamedType,
  sameType,
  sameTypes,
  type Type,
  type TypeSymbol,
  valuePartsOf,
  withoutNullable,
} from '../semantics/index.js';
import { methodsOf } from './code-units.js';
import type { TypeFlow } from './type-flow.js';
import {
  elementsOf,
  exportOf,
  isErasable,
  isMarkable,
  isUnbound,
  lacksValue,
  needsBox,
  partsOf,
  soughtTypeOf,
  supertypesOf,
} from './type-shapes.js';
import type { TypeTest, TypeUses } from './type-uses.js';

/** What the types that have one plain token share. */
type Family = TypeSymbol | string;

function familyOf(type: Type): Family {
  if (type.kind !== 'named' || isDelegate(type)) return isDelegate(type) ? 'delegate' : type.kind;
  return exportOf(type.symbol) ?? type.symbol;
}

/** Whether a value of any kind may hide behind it. */
function isOpaque(type: Type): boolean {
  if (type.kind !== 'named' || !type.symbol.module || type.typeArguments.length > 0) return false;
  return isInterface(type) || /^System\.(Object|ValueType|Array|(Multicast)?Delegate)$/.test(type.symbol.fullName);
}

const hasToString = (symbol: TypeSymbol) =>
  lineageOf(symbol).some((each) => !each.keyword && (each.isRecord || each.membersNamed('ToString').length > 0));

export class Visibility {
  /** The tests whose input already has the target's type arguments, so that the plain token will do. */
  readonly implied = new Set<BoundNode>();
  /** The values that are marked with their type where they stand. One that is boxed there is marked by that. */
  readonly marked = new Set<BoundExpression>();
  /** Whether a value of the type, in an `object`, would not show what the program asks of it. */
  readonly hides: (type: Type) => boolean;
  /** Whether the program can tell the type of such a value from others with the same plain token. */
  readonly isSeen: (type: Type) => boolean;
  /** Whether some collection's elements are read as objects, far from where its type was known. */
  readonly readsUntyped: boolean;
  /** Whether the program prints a value that shows its type arguments. */
  readonly printsTypes: boolean;
  readonly #tested = new Set<Family>();
  /** The families that a tested type is. */
  readonly #testedKin = new Set<Family>();
  /** The types that a value has where it is asked for its type. */
  readonly #asked = new Set<TypeSymbol>();
  /** The types that a value has as it goes into an `object`. */
  readonly #escaped = new Set<TypeSymbol>();
  /** The families that a variance makes a value pass for. */
  readonly #varied = new Set<Family>();
  #asksObjects = false;
  #testsVariance = false;
  #testsApiInterface = false;

  constructor(
    private readonly compilation: Compilation,
    types: readonly TypeSymbol[],
    private readonly flow: TypeFlow,
    private readonly uses: TypeUses,
    split: ReadonlySet<TypeSymbol>,
  ) {
    const valuesIn = (nodes: readonly BoundExpression[]) => nodes.flatMap(({ type }) => flow.valuesOf(type));
    for (const { value, to } of uses.escapes) if (to) this.#noteEscape(value.type, to);
    for (const test of uses.tests) {
      if (this.#isImplied(test)) this.implied.add(test.node);
      else this.#noteTested(test.target);
    }
    const comparesTypes = uses.searchesForTypes || uses.members.has('Type.IsInstanceOfType');
    for (const type of comparesTypes ? uses.named : []) this.#noteTested(type);
    for (const type of types) {
      // A default method finds the interface's type arguments in its object.
      const hasCode = type.kind === 'interface' && type.members.flatMap(methodsOf).some(({ hasBody }) => hasBody);
      if (hasCode || (split.has(type) && type.allTypeParameters.some(({ variance }) => variance)))
        this.#noteTested(type.type);
    }
    const shown = valuesIn(uses.printed).filter((type) => type.kind !== 'named' || !hasToString(type.symbol));
    for (const type of [...valuesIn(uses.asked), ...shown]) this.#noteAsked(type);
    for (const type of valuesIn(uses.asked)) if (isMarkable(type)) this.#noteTested(type);
    const showsArguments = (type: Type) => isErasable(type) && valuePartsOf(type).length === 0;
    this.printsTypes = shown.some((type) => isOpaque(type) || showsArguments(type));
    this.readsUntyped = valuesIn(uses.untyped).some((type) => elementsOf(type).length === 0);

    this.isSeen = flow.mayBe((type) => this.#isSeen(withoutNullable(type)));
    this.hides = flow.mayBe((type) => needsBox(type) || this.isSeen(type) || valuePartsOf(type).some(this.hides));
    for (const { value, to } of uses.escapes)
      if (this.isSeen(value.type) && !(to && this.#keepsArguments(value.type, to))) this.marked.add(value);
    const mark = (values: readonly BoundExpression[], test: (type: Type) => boolean) => {
      const passes = flow.mayBe((type) => isMarkable(type) && test(type));
      for (const value of values) if (passes(value.type)) this.marked.add(value);
    };
    mark(uses.asked, () => true);
    mark(uses.printed, (type) => showsArguments(type) && !isInterface(type));
    mark(uses.untyped, (type) => elementsOf(type).some(this.hides));
    mark(uses.cast, (type) => elementsOf(type).some((element) => keywordOf(element) && isValueType(element)));
    mark(uses.tuples, (type) => partsOf(type).some(this.hides));
    // In an `object`, `(1, 2)` does not equal `(1, 2f)`.
    const boxedTuples = uses.escapes.flatMap(({ value, to }) =>
      to && isOpaque(to) && value.type.kind === 'tuple' ? value : [],
    );
    if (boxedTuples.some(({ type }) => this.hides(type))) mark(boxedTuples, () => true);
    mark(uses.narrowerArrays, this.isSeen);
    this.#dropImplied();
  }

  /** Whether an instance of a generic class of the user's may be asked for its type arguments. */
  needsArguments(symbol: TypeSymbol): boolean {
    // In an `object`, an `Id<Player>` does not equal an `Id<Enemy>`.
    const isComparedByFields = (symbol.kind === 'struct' || symbol.isRecord) && this.#escaped.has(symbol);
    return isComparedByFields || this.#derivesFromTested(symbol) || this.isAsked(symbol);
  }

  /** Whether `GetType` may give the type, or a value of it may print its name. */
  isAsked(symbol: TypeSymbol): boolean {
    const supertypes = supertypesOf(symbol.type).filter((each) => each.symbol === symbol || !isOpaque(each));
    const isIn = (set: ReadonlySet<TypeSymbol>) => supertypes.some((each) => set.has(each.symbol));
    return isIn(this.#asked) || (this.#asksObjects && isIn(this.#escaped));
  }

  /** Whether a type of the user's must list what it derives from. */
  needsSupertypes(symbol: TypeSymbol): boolean {
    const parents = supertypesOf(symbol.type).slice(1);
    const asks = ['IsAssignableFrom', 'IsSubclassOf', 'BaseType', 'GetInterfaces', 'GetInterface'];
    const isAsked = asks.some((name) => this.uses.members.has(`Type.${name}`));
    if (symbol.kind === 'interface' && parents.length > 0 && (isAsked || this.#testsVariance)) return true;
    const hidden = parents.filter((each) => isErasable(each) || (isInterface(each) && lacksValue(each.symbol)));
    if (hidden.length > 0 && isAsked) return true;
    return hidden.some((each) => this.#isTested(each) || (this.#testsApiInterface && lacksValue(each.symbol)));
  }

  /** Whether a test, or a choice among implementations, may depend on the variance of its type parameters. */
  needsVariance(symbol: TypeSymbol): boolean {
    return this.#tested.has(symbol) && symbol.allTypeParameters.some(({ variance }) => variance);
  }

  #derivesFromTested(symbol: TypeSymbol): boolean {
    return supertypesOf(symbol.type).some((each) => each.typeArguments.length > 0 && this.#isTested(each));
  }

  #isTested(type: Type): boolean {
    const isReadUntyped = this.readsUntyped && isInterface(type) && elementsOf(type).some(this.hides);
    return isReadUntyped || this.#tested.has(familyOf(type));
  }

  /** An array is a list. */
  #supertypesOf(type: Type): Type[] {
    if (type.kind !== 'array' || type.rank > 1) return type.kind === 'named' ? supertypesOf(type) : [type];
    const lists = ['IList', 'IReadOnlyList'].flatMap((name): NamedType[] => {
      const symbol = this.compilation.findType(`System.Collections.Generic.${name}`, 1) as TypeSymbol;
      return supertypesOf({ kind: 'named', symbol, typeArguments: [type.element] });
    });
    return [type, ...lists];
  }

  /** Whether `to` is generic, and `from` has it without a variance. */
  #keepsArguments(from: Type, to: Type): boolean {
    return partsOf(to).length > 0 && this.#supertypesOf(from).some((each) => sameType(each, to));
  }

  #noteEscape(from: Type, to: Type): void {
    if (isOpaque(to)) {
      for (const type of this.flow.valuesOf(from)) if (type.kind === 'named') this.#escaped.add(type.symbol);
    } else if (partsOf(to).length > 0 && !this.#keepsArguments(from, to))
      for (const type of this.#supertypesOf(to)) this.#varied.add(familyOf(type));
  }

  #isImplied({ node, input, target }: TypeTest): boolean {
    const source = node.kind === 'conversion' || node.kind === 'as' ? node.operand : undefined;
    if (source && soughtTypeOf(source)) return true;
    if (source?.kind === 'call' && source.method.module && /^((Memberwise)?Clone|GetValues)$/.test(source.method.name))
      return true;
    if (input?.kind !== 'named' || input.typeArguments.length === 0 || this.#varied.has(familyOf(input))) return false;
    const own = target.kind === 'named' ? target.symbol.type : target;
    const declared = this.#supertypesOf(own).filter((each) => familyOf(each) === familyOf(input));
    const isFixed = (part: Type) => findWithin(declared[0], (each) => each === part);
    const actual = this.#supertypesOf(target).filter((each) => familyOf(each) === familyOf(input));
    // `IList` and `ICollection` are known by their members, which the read-only ones have too.
    const isByMembers = target.kind === 'named' && lacksValue(target.symbol);
    return (
      !isByMembers &&
      actual.length === 1 &&
      sameTypes(partsOf(actual[0]), input.typeArguments) &&
      partsOf(own).every(isFixed)
    );
  }

  #dropImplied(): void {
    for (const node of this.implied)
      if (node.kind === 'conversion' || node.kind === 'as') this.marked.delete(node.operand);
  }

  #noteTested(target: Type, seen = new Set<Type>()): void {
    for (const type of this.flow.valuesOf(target).map(withoutNullable)) {
      if (seen.has(type) || !isErasable(type)) continue;
      seen.add(type);
      this.#tested.add(familyOf(type));
      for (const each of this.#supertypesOf(type)) this.#testedKin.add(familyOf(each));
      if (type.kind === 'named' && isInterface(type) && lacksValue(type.symbol)) this.#testsApiInterface = true;
      const varies = (at: number) => type.kind !== 'named' || type.symbol.allTypeParameters[at].variance;
      for (const [at, part] of isUnbound(type) ? [] : partsOf(type).entries()) {
        if (!varies(at) || isValueType(part)) continue;
        this.#testsVariance = true;
        this.#noteTested(part, seen);
      }
    }
  }

  #noteAsked(type: Type): void {
    if (isOpaque(type)) this.#asksObjects = true;
    else if (type.kind === 'named') this.#asked.add(type.symbol);
  }

  #isSeen(type: Type): boolean {
    if (!isMarkable(type)) return false;
    if (this.#asksObjects || (isInterface(type) && this.#testedKin.has(familyOf(type)))) return true;
    if (this.#supertypesOf(type).some((each) => isMarkable(each) && this.#tested.has(familyOf(each)))) return true;
    return this.readsUntyped && elementsOf(type).some(this.hides);
  }
}
