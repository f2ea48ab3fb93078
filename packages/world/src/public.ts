export {
  type AnyRoutine,
  AsyncOperation,
  Coroutine,
  CustomYieldInstruction,
  type IEnumerator,
  type Routine,
  WaitForEndOfFrame,
  WaitForFixedUpdate,
  WaitForSeconds,
  WaitForSecondsRealtime,
  WaitUntil,
  WaitWhile,
  wait,
  YieldInstruction,
} from '#coroutines';
export type {
  ChromeTrace,
  ChromeTraceEvent,
  ColumnOfKind,
  Columns,
  ColumnsOf,
  DataComponent,
  EcsWorldOptions,
  EngineEvent,
  Field,
  FieldKind,
  JobDefinition,
  JobSource,
  LogEntry,
  LoopSystem,
  Phase,
  PlayerLoop,
  ProfileEntry,
  ProfileKind,
  ProfileReport,
  QueryTerms,
  Schema,
  SpatialColumns,
  SpatialIndexOptions,
  SpatialPoint,
  SystemContext,
  SystemDefinition,
  SystemFrame,
  SystemPlacement,
  SystemQuery,
  ValueOfKind,
  Values,
  WorldProfiler,
} from '#ecs-core';
export { bool, defineComponent, f32, f64, i32, quat, SpatialIndex, sharedArray, u8, u32, vec2, vec3 } from '#ecs-core';
export * from '#facade/public';
export * from '#input/public';
export * from '#math/public';
export * from '#services/public';
export * from '#state/public';
export { type TrackedPositions, trackPositions } from './track-positions.js';
export { type RecordedValue, World, type WorldOptions } from './world.js';
