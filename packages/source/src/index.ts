export { cached } from './cached.js';
export { type DecodedText, decodeText, undecodedMark, undecodedOffsets } from './decode-text.js';
export type { Diagnostic, Problem, Severity } from './diagnostic.js';
export { limits } from './limits.js';
export { shortestFloat } from './shortest-float.js';
export { diagnosticAt, type Position, SourceFile, type Span } from './source-file.js';
