// .NET's types, under .NET's names. Where JavaScript's own type is used, its members are statics of a class like
// `Strings`.
export { Activator } from './activator.js';
export { BitConverter } from './bit-converter.js';
export * from './collections/public.js';
export { Comparer, EqualityComparer, type IComparer, type IEqualityComparer } from './comparers.js';
export { Console } from './console.js';
export { Convert } from './convert.js';
export { Decimal } from './decimal/decimal.js';
export { Decimals } from './decimal/sums.js';
export { Enums } from './enums.js';
export { Environment } from './environment.js';
export { areEqual, compare, copyOf, hashOf, identityHashOf, objectsEqual } from './equality.js';
export { EventArgs } from './event-args.js';
export {
  AggregateException,
  ApplicationException,
  ArgumentException,
  ArgumentNullException,
  ArgumentOutOfRangeException,
  ArithmeticException,
  DivideByZeroException,
  Exception,
  FileNotFoundException,
  FormatException,
  IndexOutOfRangeException,
  InvalidCastException,
  InvalidDataException,
  InvalidOperationException,
  IOException,
  KeyNotFoundException,
  NotImplementedException,
  NotSupportedException,
  NullReferenceException,
  ObjectDisposedException,
  OverflowException,
  PlatformNotSupportedException,
  SwitchExpressionException,
  SystemException,
  TimeoutException,
  UnauthorizedAccessException,
  UnityException,
} from './exceptions.js';
export { Guid } from './guid.js';
export { HashCode } from './hash-code.js';
export * from './language/public.js';
export { Lazy } from './lazy.js';
export { Enumerable, from, type OrderedEnumerable } from './linq/enumerable.js';
export type { Grouping, Lookup } from './linq/grouping.js';
export * from './loading/public.js';
export { MidpointRounding, Numbers } from './numbers.js';
export type { IObservable, IObserver, IProgress } from './observers.js';
export { Interlocked, Parallel } from './one-thread.js';
export { SystemRandom } from './random.js';
export { BindingFlags, MethodInfo, Reflection, TypeCode } from './reflection.js';
export * from './tasks/public.js';
export { Booleans } from './text/booleans.js';
export { Chars } from './text/chars.js';
export { CultureInfo } from './text/culture.js';
export { ASCIIEncoding, Encoding, UTF8Encoding } from './text/encoding.js';
export { formatEnum } from './text/enum-format.js';
export { formatOrNull, formatValue } from './text/format.js';
export { formatDouble, formatFloat } from './text/number-format.js';
export { NumberStyles } from './text/number-styles.js';
export { Byte, Double, Int16, Int32, Int64, SByte, Single, UInt16, UInt32, UInt64 } from './text/number-types.js';
export { Path } from './text/path.js';
export { Group, GroupCollection, Match } from './text/regex/match.js';
export { RegexOptions } from './text/regex/options.js';
export { Regex } from './text/regex/regex.js';
export { StringBuilder } from './text/string-builder.js';
export { StringComparer, StringComparison } from './text/string-comparison.js';
export { NormalizationForm, StringSplitOptions, Strings } from './text/strings.js';
export { DateTimeStyles } from './time/date-parsing.js';
export { DateTime, DateTimeKind, DayOfWeek } from './time/date-time.js';
export { DateTimeOffset } from './time/date-time-offset.js';
export { Stopwatch } from './time/stopwatch.js';
export { TimeSpan } from './time/time-span.js';
export { WeakReference } from './weak-reference.js';
