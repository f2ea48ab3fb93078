/** Infers a generic method's type arguments from the arguments of a call. */
import {
  componentsOf,
  findWithin,
  isReferenceType,
  sameType,
  substitute,
  typeIn,
  withoutNullable,
} from '../model/type-facts.js';
import type { NamedType, Type, TypeParameter } from '../model/types.js';
import { constructionsOf } from '../rules/supertypes.js';
import type { Binder } from './binder.js';
import { typeConverts } from './conversions.js';
import { type Callable, naturalType, type Operand } from './operand.js';

type Direction = 'exact' | 'lower' | 'upper';

export interface DelegateSignature {
  readonly parameters: readonly Type[];
  readonly result: Type;
}

export function signatureOf(type: Type): DelegateSignature | undefined {
  if (type.kind !== 'named' || !type.symbol.invoke) return undefined;
  const { parameters, type: result } = type.symbol.invoke;
  return { parameters: parameters.map((each) => typeIn(type, each.type)), result: typeIn(type, result) };
}

export function inferTypeArguments(
  binder: Binder,
  unknowns: readonly TypeParameter[],
  pairs: readonly (readonly [Operand, Type])[],
): Type[] | undefined {
  return new Inference(binder, unknowns).solve(pairs);
}

class Inference {
  readonly #bounds: { type: Type; direction: Direction }[][];
  readonly #fixed: (Type | undefined)[];
  #waiting: { callable: Callable; signature: DelegateSignature }[] = [];

  constructor(
    private readonly binder: Binder,
    private readonly unknowns: readonly TypeParameter[],
  ) {
    this.#bounds = unknowns.map(() => []);
    this.#fixed = unknowns.map(() => undefined);
  }

  solve(pairs: readonly (readonly [Operand, Type])[]): Type[] | undefined {
    for (const [operand, type] of pairs) this.#fromOperand(operand, type);
    while (this.#fixed.includes(undefined)) {
      this.#fromResults();
      const ready = this.unknowns.filter((_, at) => !this.#fixed[at] && this.#bounds[at].length > 0);
      // One that a lambda's result may still widen is fixed last.
      const independent = ready.filter(
        (unknown) => !this.#waiting.some(({ signature }) => mentions(signature.result, unknown)),
      );
      const next = independent.length > 0 ? independent : ready;
      if (next.length === 0 || !next.every((unknown) => this.#fix(this.unknowns.indexOf(unknown)))) return undefined;
    }
    return this.#fixed as Type[];
  }

  #fromOperand(operand: Operand, to: Type): void {
    if (operand.kind === 'pending' && operand.callable) {
      const { callable } = operand;
      const signature = signatureOf(to);
      if (!signature) return;
      for (const [at, type] of (callable.parameterTypes ?? []).entries()) {
        if (signature.parameters[at]) this.#infer(type, signature.parameters[at], 'exact');
      }
      this.#waiting.push({ callable, signature });
    } else if (operand.kind === 'pending' && operand.elements && to.kind === 'tuple') {
      for (const [at, element] of operand.elements.entries())
        if (to.elements[at]) this.#fromOperand(element, to.elements[at]);
    } else {
      const type = naturalType(operand);
      if (type) this.#infer(type, to, 'lower');
    }
  }

  #fromResults(): void {
    const isOpen = (type: Type) => this.unknowns.some((unknown, at) => !this.#fixed[at] && mentions(type, unknown));
    this.#waiting = this.#waiting.filter(({ callable, signature }) => {
      if (!callable.parameterTypes && signature.parameters.some(isOpen)) return true;
      if (!isOpen(signature.result)) return false;
      const given = signature.parameters.map((type) => substitute(type, this.unknowns, this.#fixed as Type[]));
      const result = callable.resultFor(callable.parameterTypes ?? given);
      if (result && result.kind !== 'void') this.#infer(result, signature.result, 'lower');
      return false;
    });
  }

  #infer(from: Type, to: Type, direction: Direction): void {
    if (to.kind === 'typeParameter') this.#bounds[this.unknowns.indexOf(to)]?.push({ type: from, direction });
    else if (to.kind === 'nullable') this.#infer(withoutNullable(from), to.underlying, direction);
    else if (to.kind === 'named') this.#inferConstruction(from, to, direction);
    else if (from.kind === to.kind) {
      const targets = componentsOf(to);
      for (const [at, part] of componentsOf(from).entries()) {
        if (targets[at])
          this.#infer(part, targets[at], to.kind === 'tuple' || isReferenceType(part) ? direction : 'exact');
      }
    }
  }

  #inferConstruction(from: Type, to: NamedType, direction: Direction): void {
    if (to.typeArguments.length === 0) return;
    const [match, ...others] = constructionsOf(this.binder.program, from, to);
    // Of `IHandle<A>` and `IHandle<B>`, the other arguments must say which is meant.
    if (others.some((other) => !sameType(other, match))) return;
    for (const [at, part] of (match?.typeArguments ?? []).entries()) {
      const variance = from.kind === 'array' ? 'out' : to.symbol.allTypeParameters[at].variance;
      const flipped = direction === 'lower' ? 'upper' : 'lower';
      const isExact = direction === 'exact' || !variance || !isReferenceType(part);
      this.#infer(part, to.typeArguments[at], isExact ? 'exact' : variance === 'out' ? direction : flipped);
    }
  }

  #fix(at: number): boolean {
    const bounds = this.#bounds[at];
    const converts = (from: Type, to: Type) => typeConverts(this.binder, from, to);
    const usable = bounds
      .map((bound) => bound.type)
      .filter((candidate) =>
        bounds.every(({ type, direction }) => {
          if (direction === 'exact') return sameType(type, candidate);
          return direction === 'lower' ? converts(type, candidate) : converts(candidate, type);
        }),
      );
    this.#fixed[at] = usable.find((candidate) => usable.every((other) => converts(other, candidate)));
    return this.#fixed[at] !== undefined;
  }
}

function mentions(type: Type, parameter: TypeParameter): boolean {
  return findWithin(type, (part) => part === parameter) !== undefined;
}
