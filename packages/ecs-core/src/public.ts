export { EcsWorld, type EcsWorldOptions } from './ecs-world.js';
export type { EngineEvent } from './emitter.js';
export { type ColumnsOf, type DataComponent, defineComponent } from './entities/component-type.js';
export type { JobDefinition, JobSource } from './jobs/definition.js';
export { sharedArray } from './jobs/shared-memory.js';
export type { LogEntry } from './log.js';
export type { Phase } from './loop/frame.js';
export type { LoopSystem, PlayerLoop, SystemPlacement } from './loop/player-loop.js';
export type { QueryTerms, SystemContext, SystemDefinition, SystemFrame, SystemQuery } from './loop/system.js';
export type { ChromeTrace, ChromeTraceEvent } from './profiling/chrome-trace.js';
export type { ProfileEntry, ProfileKind, ProfileReport, WorldProfiler } from './profiling/profiler.js';
export {
  type SpatialColumns,
  SpatialIndex,
  type SpatialIndexOptions,
  type SpatialPoint,
} from './spatial/spatial-index.js';
export type { ColumnOfKind, Columns, Field, FieldKind, Schema, ValueOfKind, Values } from './storage/fields.js';
export { bool, entityRef, f32, f64, i32, quat, u8, u32, vec2, vec3 } from './storage/fields.js';
