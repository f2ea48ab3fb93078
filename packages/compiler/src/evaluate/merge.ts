/*
 * Where paths meet, a variable that differs between them becomes a new temporary, which each path assigns. Different
 * virtual objects become one new object in the same manner. That copies them, so one that can also be reached by
 * another name is allocated instead.
 */
import { Temp } from '../code/code.js';
import type { Evaluator, Exit } from './evaluator.js';
import { allocated, returnLoans } from './heap.js';
import {
  codeFor,
  constant,
  type Dynamic,
  type Form,
  guessOf,
  isFlat,
  isNumeric,
  isSame,
  loansOf,
  type Plain,
  State,
  type Type,
  typeOf,
  type Value,
  type Virtual,
} from './values.js';

/** A merged temporary, and its value on each path. A path that has none never reads it. */
export interface Phi {
  readonly result: Dynamic & { readonly code: Temp };
  readonly inputs: readonly (Plain | undefined)[];
}

export interface Merged {
  readonly state: State;
  readonly value: Value;
  readonly phis: readonly Phi[];
  /** The values that are the same on every path. */
  readonly unchanged: readonly Plain[];
}

export function merge(ev: Evaluator, exits: readonly Exit[], atLoopHead = false): Merged {
  const merged = planMerge(ev, exits, atLoopHead);
  for (const { result, inputs } of merged.phis) {
    for (const [path, given] of inputs.entries()) {
      // What a loop carries from round to round has to be declared before it.
      const input = given ?? (atLoopHead ? constant(isNumeric(result.type) ? 0 : undefined) : undefined);
      if (!input) continue;
      exits[path].block.push({ kind: 'assign', target: result.code, code: [codeFor(input)], pure: true, at: ev.at });
    }
  }
  return merged;
}

/** Allocates what has to be, and works out the temporaries, but does not assign them. */
export function planMerge(ev: Evaluator, exits: readonly Exit[], atLoopHead: boolean): Merged {
  for (const { block, state, value } of exits) ev.follow(block, state, () => returnLoans(ev, [value]));
  for (;;) {
    const merger = new Merger(ev, exits, atLoopHead);
    const merged = merger.run();
    if (!merger.changedAPath) return merged;
  }
}

class Merger {
  /** Set when a path had to be changed, which outdates what was merged before. */
  changedAPath = false;
  readonly #state = new State();
  readonly #phis: Phi[] = [];
  readonly #unchanged: Plain[] = [];
  /** For each path, the merged object that each of its objects went into. */
  readonly #claims: Map<Virtual, { parts: readonly Value[]; merged: Virtual }>[];

  constructor(
    readonly ev: Evaluator,
    readonly exits: readonly Exit[],
    readonly atLoopHead: boolean,
  ) {
    this.#claims = exits.map(() => new Map());
  }

  run(): Merged {
    const { ev, exits } = this;
    for (const held of ev.held) if (held.kind === 'virtual') this.#values(exits.map(() => held));
    for (const binding of exits[0].state.variables.keys()) {
      const values = exits.flatMap(({ state }) => state.variables.get(binding) ?? []);
      if (values.length < exits.length || !ev.isLive(binding)) continue;
      this.#state.variables.set(binding, this.#values(values, binding.name));
    }
    const value = this.#values(exits.map((exit) => exit.value));
    for (const loan of new Set(
      (this.atLoopHead ? [exits[0]] : exits).flatMap(({ state }) => [...state.loans.keys()]),
    )) {
      this.#state.loans.set(loan, this.#plain(exits.map(({ state }) => state.loans.get(loan) ?? constant(null))));
    }
    return { state: this.#state, value, phis: this.#phis, unchanged: this.#unchanged };
  }

  #values(values: readonly Value[], hint = ''): Value {
    const isOneObject = values[0].kind === 'virtual' && values.every((value) => value === values[0]);
    const parts = isOneObject ? values : values.map((value, path) => this.exits[path].state.settled(value));
    const first = parts.find((part) => part.kind === 'virtual');
    if (!first) return this.#plain(parts as Plain[], hint);

    const merged: Virtual = isOneObject ? first : { ...first };
    for (const [path, part] of parts.entries()) {
      if (part.kind !== 'virtual') continue;
      const claim = this.#claims[path].get(part);
      if (claim?.parts.every((other, i) => isSame(other, parts[i]))) return claim.merged;
      if (claim) return this.#allocate(path, part, 'has two names where paths meet');
      this.#claims[path].set(part, { parts, merged });
    }
    const forms = parts.map(
      (part, path): Form => (part.kind === 'virtual' ? this.exits[path].state.formOf(part) : { ref: part }),
    );
    const keysOf = ({ fields }: Form) => [...(fields?.keys() ?? [])].join();
    const model = forms.find(({ fields }) => fields);
    const isMixed = forms.some(({ ref }) => ref);
    for (const [path, part] of parts.entries()) {
      if (part.kind !== 'virtual' || !forms[path].fields || !model) continue;
      const fits =
        part.shape === first.shape && keysOf(forms[path]) === keysOf(model) && (!isMixed || isFlat(forms[path]));
      if (!fits) return this.#allocate(path, part, 'meets a value of another type');
    }
    this.#state.forms.set(merged, this.#form(forms, [...(model?.fields?.keys() ?? [])], hint));
    return merged;
  }

  #form(forms: readonly Form[], keys: readonly string[], hint: string): Form {
    const ref = forms.some((form) => form.ref)
      ? this.#plain(
          forms.map((form) => form.ref),
          hint,
        )
      : undefined;
    if (!forms.some((form) => form.fields)) return { ref };
    const field = (key: string) => {
      const values = forms.map(({ fields }) => fields?.get(key));
      const name = hint && `${hint}_${key}`;
      return ref ? this.#plain(values as (Plain | undefined)[], name) : this.#values(values as Value[], name);
    };
    const fields = new Map(keys.map((key) => [key, field(key)]));
    return ref ? { fields, ref, flag: this.#plain(forms.map((form) => form.flag ?? constant(!form.ref))) } : { fields };
  }

  #plain(inputs: readonly (Plain | undefined)[], hint = ''): Plain {
    const present = inputs.filter((input) => input !== undefined);
    const [first] = present;
    const type = present.map(typeOf).reduce(commonType);
    const loans = [...new Set(present.flatMap(loansOf))];
    // The other paths into a loop's head are trial runs, whose temporaries do not exist.
    if (present.every((input) => isSame(input, first)) && (inputs[0] || !this.atLoopHead)) {
      this.#unchanged.push(first);
      return first.kind === 'dynamic' ? { ...first, type, loans } : first;
    }
    if (this.atLoopHead) {
      for (const [path, input] of inputs.entries()) {
        for (const loan of loansOf(input))
          this.changedAPath = this.exits[path].state.loans.delete(loan) || this.changedAPath;
      }
    }
    const guess = present.map(guessOf).find((each) => each);
    const trusted =
      !this.atLoopHead && present.every((each) => each.kind === 'dynamic' && each.trusted && each.guess === guess);
    const result = { kind: 'dynamic', code: new Temp(hint, isNumeric(type)), type, guess, trusted, loans } as const;
    this.#phis.push({ result, inputs });
    return result;
  }

  #allocate(path: number, object: Virtual, reason: string): Value {
    const { block, state } = this.exits[path];
    this.ev.follow(block, state, () => allocated(this.ev, object, reason));
    this.changedAPath = true;
    return constant(undefined);
  }
}

function commonType(a: Type, b: Type): Type {
  if (a === b) return a;
  return isNumeric(a) && isNumeric(b) ? 'number' : undefined;
}
