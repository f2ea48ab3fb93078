// What the C# language has and JavaScript lacks. Migrated code imports these, so they are as fixed as .NET's names.
export { at, newArray, setAt, slice } from './arrays.js';
export { box, boxEach } from './boxed.js';
export { nullableType, pairType, tupleType } from './composite-types.js';
export { bind, bindOnce, Delegates } from './delegates.js';
export { dispose, type Enumerator, Enumerators, iterate, repeatable } from './enumerators.js';
export {
  checked,
  divide,
  divideLong,
  nonZero,
  remainder,
  remainderLong,
  toInt,
  toLong,
  toUInt,
  toULong,
} from './integers.js';
export { both, either, raise, sameObject, unwrap } from './logic.js';
export { MultiArray } from './multi-array.js';
export { build, initialize, shallowCopy } from './objects.js';
export { anonymous, defineStruct, fieldsEqual, formatRecord, hashOfFields } from './records.js';
export { cleared, elementReference, reference } from './references.js';
export { tuple, type ValueTuple } from './tuples.js';
export { cast, genericType, isInstance, tryCast, typeOf, typeWithMembers } from './type-tests.js';
export { defaultOf, defineEnum, Types, type TypeToken } from './type-token.js';
