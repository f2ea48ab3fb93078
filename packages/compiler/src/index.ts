export { buildHelpers, compileEngine } from './module/compile-engine.js';
export { compileModule } from './module/compile-module.js';
export type { Allocation, CompiledModule, FunctionReport, Place } from './report.js';
