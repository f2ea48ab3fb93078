// What the C# language has and JavaScript lacks. Migrated code imports these, so they are as fixed as .NET's names.
export { at, newArray, setAt, slice } from './arrays.js';
export { box, marked, unboxed } from './boxed.js';
export { nullableType, pairType, tupleType } from './composite-types.js';
export { bind, bindOnce, Delegates } from './delegates.js';
export { classOfType, fieldTypeOf, findable, message } from './engine-types.js';
export { dispose, type Enumerator, Enumerators, iterate, repeatable } from './enumerators.js';
export { arrayType, classType, delegateType, generic, interfaceType, typeArgumentsAs } from './generic-types.js';
export { checked, divide, nonZero, remainder, toInt, toLong, toUInt, toULong } from './integers.js';
export { both, either, raise, sameObject, unwrap } from './logic.js';
export {
  bit,
  divideLong,
  long,
  longToNumber,
  lowBits,
  remainderLong,
  remainderULong,
  shiftRight,
  shiftRightUnsigned,
  ulong,
  ulongToNumber,
} from './longs.js';
export { MultiArray } from './multi-array.js';
export { build, initialize, shallowCopy, stringOf } from './objects.js';
export { orderOf } from './ordering.js';
export { Index, Range } from './ranges.js';
export { anonymous, defineStruct, fieldsEqual, formatRecord, hashOfFields } from './records.js';
export { cleared, elementReference, reference } from './references.js';
export { boxCurrent, boxEach, boxEntries, itemsAs } from './sequences.js';
export { tuple, type ValueTuple } from './tuples.js';
export { describeType, type TypeFacts } from './type-descriptions.js';
export { cast, genericType, isInstance, notNull, tryCast, typeOf, typeWithMembers } from './type-tests.js';
export { defaultOf, defineEnum, Types, type TypeToken } from './type-token.js';
