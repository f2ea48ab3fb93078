/** What a `catch` sees, and what untranslated code throws. */

import {
  MissingReferenceException,
  type MonoBehaviour,
  OperationCanceledException,
  type ScriptableObject,
} from '#facade';
import { AssertionException } from '#services';
import {
  ArgumentException,
  ArgumentOutOfRangeException,
  DivideByZeroException,
  Exception,
  NullReferenceException,
  SystemException,
} from '../exceptions.js';

/** The type of a base class that was not migrated. It has none of these members at run time. */
export type MissingBase = MonoBehaviour & ScriptableObject;

export class UntranslatedError extends Error {
  override readonly name = 'UntranslatedError';
}

/** Stands where C# could not be translated. */
export function untranslated(place: string, reason: string): never {
  throw new UntranslatedError(`${place} was not translated. ${reason} See report.md, and write this part by hand.`);
}

/**
 * Gives a field its first value. If `initializer` reaches untranslated code, only this field fails: it throws that error
 * whenever it is read, until it is assigned.
 */
export function initializeField(owner: object, name: string, initializer: () => unknown): void {
  try {
    defineField(owner, name, initializer());
  } catch (error) {
    if (!(error instanceof UntranslatedError)) throw error;
    Object.defineProperty(owner, name, {
      configurable: true,
      enumerable: false,
      get() {
        throw new UntranslatedError(error.message);
      },
      set(this: object, value: unknown) {
        defineField(this, name, value);
      },
    });
  }
}

/** Makes it a plain field, whatever accessor was there. */
export function defineField(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, enumerable: true, configurable: true });
}

const converted = /* @__PURE__ */ new WeakMap<Error, Exception>();

function convert(error: Error): Exception {
  if (error instanceof TypeError && /\b(null|undefined)\b|is not (a function|iterable)/.test(error.message)) {
    return new NullReferenceException();
  }
  if (error instanceof RangeError && /division by zero/i.test(error.message)) return new DivideByZeroException();
  if (error instanceof RangeError) return new ArgumentOutOfRangeException(null, error.message);
  if (error instanceof TypeError || error instanceof SyntaxError) return new ArgumentException(error.message);
  return Object.assign(new Exception(error.message), { name: error.name });
}

declare module '#facade' {
  interface OperationCanceledException extends Exception {}
  interface MissingReferenceException extends Exception {}
  interface AssertionException extends Exception {}
}

// The engine cannot import .NET's exceptions, so its own are put below them here, before anything can catch one.
Object.setPrototypeOf(OperationCanceledException.prototype, SystemException.prototype);
Object.setPrototypeOf(MissingReferenceException.prototype, Exception.prototype);
Object.setPrototypeOf(AssertionException.prototype, Exception.prototype);

/** A thrown value as .NET's exception. The error of an untranslated place is thrown on, so that no `catch` hides it. */
export function toException(error: unknown): Exception {
  if (error instanceof Exception) return error;
  if (error instanceof UntranslatedError) throw error;
  if (error == null) return new NullReferenceException();
  if (!(error instanceof Error)) return new Exception(String(error));
  const exception = converted.get(error) ?? Object.assign(convert(error), { stack: error.stack });
  converted.set(error, exception);
  return exception;
}

/** Does for an exception that exists already what a call of its base's constructor would. */
export function adoptException(target: Exception, made: Exception): void {
  const stack = target.stack?.replace(target.message, () => made.message);
  Object.assign(target, made, { name: target.name, message: made.message, cause: made.cause, stack });
}
