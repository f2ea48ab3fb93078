export { bind } from './bind.js';
export { ownCodeHas, searchSyntax } from './declarations/syntax-search.js';
export * from './model/build.js';
export type * from './model/compilation.js';
export type * from './model/expressions.js';
export type * from './model/lowered.js';
export * from './model/member-facts.js';
export { isComparison, isEquality } from './model/operators.js';
export type * from './model/patterns.js';
export {
  diagnosticOf,
  externMethod,
  Failure,
  type Fault,
  invalid,
  problemOf,
  staticOfInterface,
  storedIndex,
  unsupported,
  unsupportedApi,
} from './model/problems.js';
export type * from './model/statements.js';
export type * from './model/symbols.js';
export type * from './model/syntax-node.js';
export * from './model/type-facts.js';
export type * from './model/types.js';
export { nullType } from './model/types.js';
export * from './model/walk.js';
export { foldReal } from './rules/constants.js';
export { integerFormats, storageKeyword } from './rules/numbers.js';
export { elementOf, isSerializedMember, isSerializedPlace, serializedMembersOf } from './rules/serialization.js';
