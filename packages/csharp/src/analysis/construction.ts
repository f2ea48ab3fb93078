/**
 * Decides how a class is constructed. JavaScript has one constructor, which runs after its base's. Where that is not
 * enough, the whole family of classes is staged: `new` only sets the fields, and each C# constructor is a method.
 */
import {
  type BoundNode,
  type BoundStatement,
  type Compilation,
  contains,
  isKindOf,
  type MemberSymbol,
  type MethodSymbol,
  memberOf,
  receiverOf,
  type TypeSymbol,
  userLineageOf,
} from '../semantics/index.js';
import { instanceInitializersOf, instanceStorageOf, isDispatched, isStored } from './code-units.js';

export interface Staging {
  /** The class stands alone, and `new` can tell its constructors apart by the number of arguments. */
  readonly choosesByCount: boolean;
  /** The class has a parameterless constructor with work to do, which a plain `new` must run. */
  readonly hasDefaultFlag: boolean;
  /** Field initializers have effects whose order can be seen, so the methods run them. */
  readonly movesInitializers: boolean;
}

export function constructorsOf(type: TypeSymbol): MethodSymbol[] {
  return type.membersNamed('.ctor') as MethodSymbol[];
}

const hasEffect = (node: BoundNode) => node.kind === 'increment' || (node.kind === 'call' && !node.method.module);

/** The field or automatic property of `this` that the statement assigns to, if `accepts` its value. */
function storedBy(
  statement: BoundStatement,
  accepts = (value: BoundNode) => !contains(value, ({ kind }) => kind === 'this'),
) {
  if (statement.kind !== 'expression' || statement.expression.kind !== 'assignment') return undefined;
  const { target, value } = statement.expression;
  const member = receiverOf(target)?.kind === 'this' ? memberOf(target) : undefined;
  return member && isStored(member) && accepts(value) ? member : undefined;
}

export class Construction {
  readonly #stagings = new Map<TypeSymbol, Staging>();

  constructor(
    private readonly compilation: Compilation,
    types: readonly TypeSymbol[],
  ) {
    const families = new Map<TypeSymbol, TypeSymbol[]>();
    for (const type of types) {
      const root = userLineageOf(type).at(-1) as TypeSymbol;
      if (!families.get(root)?.push(type)) families.set(root, [type]);
    }
    for (const family of families.values()) {
      const staging = this.#decide(family);
      if (staging) for (const type of family) this.#stagings.set(type, staging);
    }
  }

  stagingOf(type: TypeSymbol): Staging | undefined {
    return this.#stagings.get(type);
  }

  /** Whether a constructor does nothing beyond setting the fields to their initial values. */
  isTrivial(method: MethodSymbol): boolean {
    if (method.module) return method.parameters.length === 0;
    const body = this.compilation.bodyOf(method);
    if (
      method.parameters.length > 0 ||
      body?.block.statements.length ||
      this.stagingOf(method.container)?.movesInitializers
    )
      return false;
    return !body?.chain || (body.chain.kind === 'base' && this.isTrivial(body.chain.method));
  }

  /** Whether each constructor of a struct assigns to the member before it uses `this` in any other way. */
  isSetFirst(member: MemberSymbol): boolean {
    const setsIt = (method: MethodSymbol) => {
      const body = this.compilation.bodyOf(method);
      const first = body?.block.statements.find((each) => [member, undefined].includes(storedBy(each)));
      return !body?.chain && !!first && storedBy(first) === member;
    };
    const { container } = member;
    const constructors = constructorsOf(container);
    return (
      container.kind === 'struct' &&
      this.stagingOf(container)?.choosesByCount !== false &&
      constructors.length > 0 &&
      constructors.every(setsIt)
    );
  }

  #decide(family: readonly TypeSymbol[]): Staging | undefined {
    const isMadeByEngine = isKindOf(family[0], 'UnityEngine.Object');
    const movesInitializers = !isMadeByEngine && family.some((type) => this.#hasOrderedEffects(type));
    if (!movesInitializers && !family.some((type) => this.#needsMethods(type))) return undefined;
    const works = (method: MethodSymbol) =>
      method.parameters.length === 0 && (movesInitializers || !this.isTrivial(method));
    const lists = constructorsOf(family[0]).map(({ parameters }) => parameters);
    const areFixed = lists.flat().every(({ isOptional, isParams }) => !isOptional && !isParams);
    const choosesByCount =
      family.length === 1 && areFixed && new Set(lists.map(({ length }) => length)).size === lists.length;
    return {
      movesInitializers,
      choosesByCount,
      hasDefaultFlag:
        !choosesByCount && family.some((type) => type.kind === 'class' && constructorsOf(type).some(works)),
    };
  }

  #needsMethods(type: TypeSymbol): boolean {
    const [only, ...others] = constructorsOf(type);
    if (others.length > 0) return true;
    // The engine makes it without arguments.
    if (
      only?.parameters.some(({ isOptional }) => !isOptional) &&
      !type.isAbstract &&
      isKindOf(type, 'UnityEngine.Object')
    )
      return true;
    if (type.kind === 'struct') return only !== undefined && !this.#onlyStoresArguments(only);
    const hasState = instanceStorageOf(type).length > 0;
    const isOverridden = (node: BoundNode) => {
      if (receiverOf(node)?.kind !== 'this') return false;
      return node.kind === 'call' ? !node.method.module : node.kind === 'property' && isDispatched(node.property);
    };
    const bases = userLineageOf(type).slice(1);
    const isSeenEarly = hasState && type.members.some((member) => member.isOverride && !member.overridden?.module);
    return (
      isSeenEarly &&
      bases.flatMap(constructorsOf).some((method) => contains(this.compilation.bodyOf(method), isOverridden))
    );
  }

  /** With zeroes for its arguments, such a constructor gives the struct's default value. */
  #onlyStoresArguments(method: MethodSymbol): boolean {
    const stores = (statement: BoundStatement) => !!storedBy(statement, ({ kind }) => kind === 'variable');
    const isPlain = method.parameters.every(
      ({ isOptional, isParams, refKind, type }) =>
        !isOptional && !isParams && !refKind && type.kind !== 'typeParameter',
    );
    return isPlain && (this.compilation.bodyOf(method)?.block.statements.every(stores) ?? false);
  }

  #hasOrderedEffects(type: TypeSymbol): boolean {
    const initializers = (each: TypeSymbol) => instanceInitializersOf(this.compilation, each);
    const bases = userLineageOf(type).slice(1);
    const bodies = (each: TypeSymbol) => constructorsOf(each).map((method) => this.compilation.bodyOf(method));
    if (contains(initializers(type), hasEffect))
      return bases.some((base) => contains([initializers(base), bodies(base)], hasEffect));
    const chains = bodies(type).map((body) => body?.chain);
    return contains(chains, hasEffect) && bases.some((base) => contains(initializers(base), hasEffect));
  }
}
