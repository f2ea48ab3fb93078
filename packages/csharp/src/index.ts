export { Emitter } from './emit/index.js';
export * from './semantics/index.js';
export { parse, type SyntaxTree } from './syntax/index.js';
