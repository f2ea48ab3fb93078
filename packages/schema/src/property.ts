import type { FieldKind } from '#ecs-core';

/** What a property holds. A `mask` is an int with a bit for each layer, and a `part` an object that is changed in place. */
export type Kind =
  'float' | 'int' | 'mask' | 'bool' | 'string' | 'enum' | 'struct' | 'reference' | 'list' | 'event' | 'part';

/** Where a value is kept: in a field, in a column of some kind if its class has columns, or by the class's own accessors. */
export type Storage = 'field' | FieldKind | 'handWritten';

/** Marks the type of a property that has no effect, so that the build can say so in its doc comment. */
export interface NoEffect {
  /** Whether the value is only kept. */
  readonly hasNoEffect: true;
}

/** Marks the type of a property that scripts only read. */
export interface ReadOnly {
  /** Whether only the class itself sets it. */
  readonly isReadOnly: true;
}

/** All that is known of one property of a built-in class. `kinds.ts` makes them, and each method gives a changed copy. */
export class Property<T = unknown, S extends Storage = Storage> {
  /** What it holds. */
  declare readonly kind: Kind;
  /** Its value in a new object. */
  declare readonly initial: T;
  /** Where its value is kept. */
  declare readonly storage: S;
  /** The enum or the class of its values. A call, as classes refer to each other. */
  declare readonly type?: () => object;
  /** The item of a list, or the arguments of an event. */
  declare readonly items?: readonly Property[];
  /** The least value of a number. */
  declare readonly min?: number;
  /** The greatest value of a number. */
  declare readonly max?: number;
  /** Whether the value is only kept. */
  declare readonly hasNoEffect?: boolean;
  /** Whether only the class itself sets it. */
  declare readonly isReadOnly?: boolean;
  /** What it does less than in Unity. */
  declare readonly limit?: string;
  /** @internal Its paths in Unity's files, if they are not the regular ones. */
  declare readonly keys?: readonly string[];
  /** @internal */
  declare readonly omitsDefault?: boolean;
  /** @internal */
  declare readonly inCSharp?: 'absent' | 'readOnly';
  /** @internal */
  declare readonly isVirtual?: boolean;
  /** @internal The property that it stands for, as a name or as `part.name`. */
  declare readonly target?: string;
  /** @internal Makes each instance's own value, which is then a plain field with no checks. */
  declare readonly create?: () => T;
  /** @internal Completes "Give it ...". */
  declare readonly expected: () => string;
  /** @internal The value to store, or undefined to refuse it. */
  declare readonly accept: (value: unknown) => T | undefined;
  /** @internal What a getter hands out for a stored value, if not the value itself. */
  declare readonly copy?: (stored: never) => T;

  /** @internal */
  constructor(facts: Partial<Property>) {
    Object.assign(this, facts);
  }

  /** Keeps a number within limits. */
  within(min: number, max = Infinity): this {
    const accept = (given: unknown) => {
      const value = this.accept(given) as number | undefined;
      return value === undefined ? undefined : Math.min(Math.max(value, min), max);
    };
    return this.#with({ min, max, accept });
  }

  /** Refuses the values that fail a test. `expected` completes "Give it ...". */
  where(isValid: (value: T) => boolean, expected?: string): this {
    const accept = (given: unknown) => {
      const value = this.accept(given);
      return value !== undefined && isValid(value) ? value : undefined;
    };
    return this.#with({ accept, expected: expected ? () => expected : this.expected });
  }

  /** Where Unity's files have it, the newest path first. Without this, `spotAngle` is at `m_SpotAngle`. */
  savedAs(...paths: [string, ...string[]]): this {
    return this.#with({ keys: paths });
  }

  /** Unity's files do not have it, or have something else under its key. */
  notSaved(): this {
    return this.#with({ keys: [] });
  }

  /** Imported data leaves it out while it has its initial value. For one that is seldom set, on a class that is common. */
  omitDefault(): this {
    return this.#with({ omitsDefault: true });
  }

  /** It is kept, copied and imported, and changes nothing. The docs, the inspector and the migration report say so. */
  noEffect(): this & NoEffect {
    return this.#with({ hasNoEffect: true }) as this & NoEffect;
  }

  /** It does less than in Unity. The docs and the migration report give this text. */
  limited(limit: string): this {
    return this.#with({ limit });
  }

  /** A subclass in C# may override it. */
  virtual(): this {
    return this.#with({ isVirtual: true });
  }

  /** Unity's C# has no such member. */
  notInCSharp(): this {
    return this.#with({ inCSharp: 'absent' });
  }

  /** Unity's C# has no setter for it. */
  readOnlyInCSharp(): this {
    return this.#with({ inCSharp: 'readOnly' });
  }

  /** Scripts only read it, in either language. The class sets it with `Object.assign`. */
  readOnly(): this & ReadOnly {
    return this.#with({ isReadOnly: true, inCSharp: this.inCSharp ?? 'readOnly' }) as this & ReadOnly;
  }

  /** The class has accessors of its own for it, with the doc comment. It is imported only if it has `savedAs`. */
  handWritten(): Property<T, 'handWritten'> {
    return this.#with({ storage: 'handWritten', keys: this.keys ?? [] }) as never;
  }

  /** It only reads and writes another property, such as `linearDamping`, or one of a part, such as `main.loop`. */
  sameAs(target: string): Property<T, 'field'> {
    return this.#with({ storage: 'field', keys: [], target }) as never;
  }

  #with(changes: Partial<Property>): this {
    return new Property({ ...this, ...changes }) as this;
  }
}

/** The paths at which Unity's files and animation curves may have a property. */
export function savedPathsOf(name: string, property: Property): readonly string[] {
  return property.keys ?? [`m_${name[0].toUpperCase()}${name.slice(1)}`, `m_${name}`, name];
}
