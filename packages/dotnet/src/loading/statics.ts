/** Static constructors, which run when their class is first used rather than when its file loads. */

import { type Exception, SystemException } from '../exceptions.js';
import { TokenTable } from '../language/token-table.js';
import { nameOfType } from '../language/type-descriptions.js';
import type { TypeToken } from '../language/type-token.js';
import { defineField, toException, UntranslatedError } from './failures.js';

/** What each use of a class throws once its static initializers have thrown. */
export class TypeInitializationException extends SystemException {
  /** The class's name. */
  static override typeName = 'TypeInitializationException';
  /** The name of the class that failed. */
  readonly TypeName: string;

  constructor(typeName: string, innerException: Exception | null) {
    super(`The type initializer for '${typeName}' threw an exception.`, innerException);
    this.TypeName = typeName;
  }
}

/** An owner of static fields, with what must happen before they can be used. */
interface Owner {
  $pending?: (() => void) | null;
}

const setPending = (owner: object, value: Owner['$pending']) =>
  Object.defineProperty(owner, '$pending', { value, writable: true });

function beforeUse(owner: object, fields: readonly string[], action: () => void): void {
  setPending(owner, action);
  for (const field of fields) {
    Object.defineProperty(owner, field, {
      configurable: true,
      get() {
        action();
        return Reflect.get(owner, field);
      },
      set(value) {
        action();
        Reflect.set(owner, field, value);
      },
    });
  }
}

function fail(type: object, owner: object, fields: readonly string[], error: unknown): never {
  // The C# did not fail, so the class stays usable.
  if (error instanceof UntranslatedError) throw error;
  const failure = new TypeInitializationException(nameOfType(type as TypeToken), toException(error));
  beforeUse(owner, fields, () => {
    throw failure;
  });
  throw failure;
}

/** Gives static fields their `defaults` and runs `initializer`, when one is first used or at `ensureInitialized`. */
export function onFirstUse(type: object, defaults: Readonly<Record<string, unknown>>, initializer: () => void): void {
  const fields = Object.keys(defaults);
  beforeUse(type, fields, () => {
    setPending(type, null);
    for (const field of fields) defineField(type, field, defaults[field]);
    makeFast(type);
    try {
      initializer();
    } catch (error) {
      fail(type, type, fields, error);
    }
  });
}

/** Accessors that come and go leave a class as a hash table in V8, until it lists the keys of an heir. */
function makeFast(type: object): void {
  for (const _ in Object.create(type)) break;
}

/** Runs a class's static constructor, unless it has begun already. */
export function ensureInitialized(type: object): void {
  (type as Owner).$pending?.();
}

/** The static fields of a generic class, of which each list of type arguments has its own. */
export class GenericStatics {
  readonly #fields = new TokenTable<object>();
  readonly #type: object;
  #hasFailed = false;

  constructor(type: object = Object) {
    this.#type = type;
  }

  /** The fields for these type arguments. On first use, `create` makes them and `initializer` then runs. */
  of<Fields extends object>(types: readonly TypeToken[], create: () => Fields, initializer?: () => void): Fields {
    let fields: object;
    try {
      fields = this.#fields.of(types, create, initializer);
    } catch (error) {
      this.#hasFailed = true;
      fields = this.#fields.of(types, create);
      fail(this.#type, fields, Object.keys(fields), error);
    }
    if (this.#hasFailed) ensureInitialized(fields);
    return fields as Fields;
  }
}
