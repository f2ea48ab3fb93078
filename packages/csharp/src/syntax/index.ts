export { type ParseOptions, parse, type SyntaxTree } from './parse.js';
export type * from './tree/declarations.js';
export type * from './tree/expressions.js';
export type * from './tree/node.js';
export type * from './tree/patterns.js';
export type * from './tree/queries.js';
export type * from './tree/statements.js';
export type * from './tree/types.js';
