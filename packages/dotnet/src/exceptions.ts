import { nameOfType, nameOfValue } from './language/type-descriptions.js';

/** The base of .NET's exceptions. It is an `Error`, whose `name` is the class's `static typeName`. */
export class Exception extends Error {
  /** The class's name, which minifying cannot change. */
  static typeName = 'Exception';
  static $fullName = 'System.Exception';
  /** The message of an exception that is given none. */
  static $message?: string;
  /** The exception that caused this one, or null. */
  readonly InnerException: Exception | null;

  constructor(message?: string | null, innerException?: Exception | null) {
    const type = new.target;
    const name = Object.hasOwn(type, 'typeName') ? type.typeName : type.name;
    super(
      message ?? type.$message ?? `Exception of type '${nameOfType(type)}' was thrown.`,
      innerException ? { cause: innerException } : undefined,
    );
    this.name = name;
    this.InnerException = innerException ?? null;
  }

  /** What went wrong. */
  get Message(): string {
    return this.message;
  }

  /** JavaScript's stack, without its heading. */
  get StackTrace(): string {
    return (this.stack ?? '').replace(/^.*?\n(?=\s+at )/s, '');
  }

  /** The innermost exception. */
  GetBaseException(): Exception {
    return this.InnerException?.GetBaseException() ?? this;
  }

  /** The class and message, and those of the inner exceptions. */
  ToString(): string {
    const own = nameOfValue(this) + (this.Message ? `: ${this.Message}` : '');
    const inner = this.InnerException?.ToString();
    return inner ? `${own}\n ---> ${inner}\n   --- End of inner exception stack trace ---` : own;
  }
}

/** The base of what the library itself throws. */
export class SystemException extends Exception {
  /** The class's name. */
  static override typeName = 'SystemException';
  static override $fullName = 'System.SystemException';
  static override $message = 'System error.';
}

/** A base for a program's own exceptions. */
export class ApplicationException extends Exception {
  /** The class's name. */
  static override typeName = 'ApplicationException';
  static override $fullName = 'System.ApplicationException';
  static override $message = 'Error in the application.';
}

/** An argument is not acceptable. */
export class ArgumentException extends SystemException {
  /** The class's name. */
  static override typeName = 'ArgumentException';
  static override $fullName = 'System.ArgumentException';
  static override $message = 'Value does not fall within the expected range.';
  /** The parameter at fault, or null. */
  readonly ParamName: string | null;

  constructor(
    message?: string | null,
    paramNameOrInner?: string | Exception | null,
    innerException?: Exception | null,
  ) {
    super(message, typeof paramNameOrInner === 'string' ? innerException : paramNameOrInner);
    this.ParamName = typeof paramNameOrInner === 'string' ? paramNameOrInner : null;
    if (this.ParamName) this.message += ` (Parameter '${this.ParamName}')`;
  }
}

/** An argument is null. */
export class ArgumentNullException extends ArgumentException {
  /** The class's name. */
  static override typeName = 'ArgumentNullException';
  static override $fullName = 'System.ArgumentNullException';
  static override $message = 'Value cannot be null.';

  constructor(paramName?: string | null, message?: string | null) {
    super(message, paramName);
  }
}

/** An argument, such as a list's index, is out of range. */
export class ArgumentOutOfRangeException extends ArgumentException {
  /** The class's name. */
  static override typeName = 'ArgumentOutOfRangeException';
  static override $fullName = 'System.ArgumentOutOfRangeException';
  static override $message = 'Specified argument was out of the range of valid values.';
  /** The value at fault, or null. */
  readonly ActualValue: unknown;

  constructor(paramName?: string | null, ...rest: [message?: string] | [actualValue: unknown, message: string]) {
    super(rest.at(-1) as string | undefined, paramName);
    this.ActualValue = rest.length === 2 ? rest[0] : null;
    if (this.ActualValue != null) this.message += `\nActual value was ${this.ActualValue}.`;
  }
}

/** The base of the errors of arithmetic. */
export class ArithmeticException extends SystemException {
  /** The class's name. */
  static override typeName = 'ArithmeticException';
  static override $fullName = 'System.ArithmeticException';
  static override $message = 'Overflow or underflow in the arithmetic operation.';
}

/** An integer was divided by zero. */
export class DivideByZeroException extends ArithmeticException {
  /** The class's name. */
  static override typeName = 'DivideByZeroException';
  static override $fullName = 'System.DivideByZeroException';
  static override $message = 'Attempted to divide by zero.';
}

/** A number does not fit its type. */
export class OverflowException extends ArithmeticException {
  /** The class's name. */
  static override typeName = 'OverflowException';
  static override $fullName = 'System.OverflowException';
  static override $message = 'Arithmetic operation resulted in an overflow.';
}

/** A text or a format string is malformed. */
export class FormatException extends SystemException {
  /** The class's name. */
  static override typeName = 'FormatException';
  static override $fullName = 'System.FormatException';
  static override $message = 'One of the identified items was in an invalid format.';
}

/** An index lies outside an array or a string. */
export class IndexOutOfRangeException extends SystemException {
  /** The class's name. */
  static override typeName = 'IndexOutOfRangeException';
  static override $fullName = 'System.IndexOutOfRangeException';
  static override $message = 'Index was outside the bounds of the array.';
}

/** A value is not of the type that it is cast to. */
export class InvalidCastException extends SystemException {
  /** The class's name. */
  static override typeName = 'InvalidCastException';
  static override $fullName = 'System.InvalidCastException';
  static override $message = 'Specified cast is not valid.';
}

/** The object's state does not allow the call. */
export class InvalidOperationException extends SystemException {
  /** The class's name. */
  static override typeName = 'InvalidOperationException';
  static override $fullName = 'System.InvalidOperationException';
  static override $message = 'Operation is not valid due to the current state of the object.';
}

/** An object was used after `Dispose`. */
export class ObjectDisposedException extends InvalidOperationException {
  /** The class's name. */
  static override typeName = 'ObjectDisposedException';
  static override $fullName = 'System.ObjectDisposedException';
  static override $message = 'Cannot access a disposed object.';
  /** The name that the thrower gave the object. */
  readonly ObjectName: string;

  constructor(objectName?: string | null, message?: string | null) {
    super(message);
    this.ObjectName = objectName ?? '';
    if (objectName) this.message += `\nObject name: '${objectName}'.`;
  }
}

/** No arm of a switch expression matched. */
export class SwitchExpressionException extends InvalidOperationException {
  /** The class's name. */
  static override typeName = 'SwitchExpressionException';
  static override $fullName = 'System.Runtime.CompilerServices.SwitchExpressionException';
  static override $message = 'Non-exhaustive switch expression failed to match its input.';
}

/** A dictionary has no such key. */
export class KeyNotFoundException extends SystemException {
  /** The class's name. */
  static override typeName = 'KeyNotFoundException';
  static override $fullName = 'System.Collections.Generic.KeyNotFoundException';
  static override $message = 'The given key was not present in the dictionary.';
}

/** A member has yet to be written. */
export class NotImplementedException extends SystemException {
  /** The class's name. */
  static override typeName = 'NotImplementedException';
  static override $fullName = 'System.NotImplementedException';
  static override $message = 'The method or operation is not implemented.';
}

/** The object never allows the call. */
export class NotSupportedException extends SystemException {
  /** The class's name. */
  static override typeName = 'NotSupportedException';
  static override $fullName = 'System.NotSupportedException';
  static override $message = 'Specified method is not supported.';
}

/** A member of null was used. */
export class NullReferenceException extends SystemException {
  /** The class's name. */
  static override typeName = 'NullReferenceException';
  static override $fullName = 'System.NullReferenceException';
  static override $message = 'Object reference not set to an instance of an object.';
}

/** The time allowed has run out. */
export class TimeoutException extends SystemException {
  /** The class's name. */
  static override typeName = 'TimeoutException';
  static override $fullName = 'System.TimeoutException';
  static override $message = 'The operation has timed out.';
}

/** This system never allows the call. */
export class PlatformNotSupportedException extends NotSupportedException {
  /** The class's name. */
  static override typeName = 'PlatformNotSupportedException';
  static override $fullName = 'System.PlatformNotSupportedException';
  static override $message = 'Operation is not supported on this platform.';
}

/** The caller may not do that. */
export class UnauthorizedAccessException extends SystemException {
  /** The class's name. */
  static override typeName = 'UnauthorizedAccessException';
  static override $fullName = 'System.UnauthorizedAccessException';
  static override $message = 'Attempted to perform an unauthorized operation.';
}

/** Reading or writing failed. */
export class IOException extends SystemException {
  /** The class's name. */
  static override typeName = 'IOException';
  static override $fullName = 'System.IO.IOException';
  static override $message = 'I/O error occurred.';
}

/** There is no such file. */
export class FileNotFoundException extends IOException {
  /** The class's name. */
  static override typeName = 'FileNotFoundException';
  static override $fullName = 'System.IO.FileNotFoundException';
  static override $message = 'Unable to find the specified file.';
}

/** Data is malformed. */
export class InvalidDataException extends SystemException {
  /** The class's name. */
  static override typeName = 'InvalidDataException';
  static override $fullName = 'System.IO.InvalidDataException';
  static override $message = 'Found invalid data while decoding.';
}

/** Several failures at once, as of a task. */
export class AggregateException extends Exception {
  /** The class's name. */
  static override typeName = 'AggregateException';
  static override $fullName = 'System.AggregateException';
  static override $message = 'One or more errors occurred.';
  /** All the failures. */
  readonly InnerExceptions: readonly Exception[];

  constructor(...parts: (string | Exception | Iterable<Exception>)[]) {
    const message = typeof parts[0] === 'string' ? (parts.shift() as string) : undefined;
    const all = (parts as (Exception | Iterable<Exception>)[]).flatMap((part) =>
      Symbol.iterator in part ? [...part] : [part],
    );
    super(message, all[0]);
    this.InnerExceptions = all;
    this.message += all.map((inner) => ` (${inner.Message})`).join('');
  }

  /** One that holds the failures of the aggregates within this one, level by level. */
  Flatten(): AggregateException {
    const all = [...this.InnerExceptions];
    for (const each of all) if (each instanceof AggregateException) all.push(...each.InnerExceptions);
    return new AggregateException(all.filter((each) => !(each instanceof AggregateException)));
  }
}

/** What scripts throw when no class of .NET's fits. The engine itself does not throw it. */
export class UnityException extends Exception {
  /** The class's name. */
  static override typeName = 'UnityException';
  static override $fullName = 'UnityEngine.UnityException';
}
