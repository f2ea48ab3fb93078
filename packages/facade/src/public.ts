/// <reference lib="esnext.disposable" preserve="true" />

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
export * from '#math/public';
export { Awaitable } from './async/awaitable.js';
export { AwaitableCompletionSource } from './async/awaitable-completion-source.js';
export {
  CancellationToken,
  type CancellationTokenRegistration,
  OperationCanceledException,
} from './async/cancellation-token.js';
export { CancellationTokenSource } from './async/cancellation-token-source.js';
export type { Transient } from './async/transient.js';
export { DownloadHandler, DownloadHandlerBuffer, UploadHandler, UploadHandlerRaw } from './async/web/handlers.js';
export {
  UnityWebRequest,
  type UnityWebRequestAsyncOperation,
} from './async/web/unity-web-request.js';
export { WWW } from './async/web/www.js';
export { type NamedTexts, WWWForm } from './async/web/www-form.js';
export type { ComponentList, FieldType, FieldTypes, InterfaceList } from './components/attributes.js';
export type {
  ColumnFields,
  ColumnQuaternion,
  ColumnVector2,
  ColumnVector3,
  ScriptValueOfKind,
  WithColumns,
} from './components/columns.js';
export { defineInterface, type Findable, type Interface } from './components/interface.js';
export { type ReferenceField, ref } from './components/references.js';
export type { Results } from './components/results.js';
export { Instantiate } from './copying/instantiate.js';
export { definePrefab } from './copying/prefab.js';
export type { ISerializationCallbackReceiver } from './copying/serialization-callbacks.js';
export { Debug } from './debug.js';
export type { DrawnShape, WorldDrawing } from './drawing/drawing.js';
export { Gizmos } from './drawing/gizmos.js';
export { Application, RuntimePlatform } from './host/application.js';
export { LogType } from './host/application-events.js';
export { Assert, AssertionException } from './host/assert.js';
export { CursorLockMode } from './host/display.js';
export type { ApplicationInfo, HostOptions, PlayerPrefsStore } from './host/host.js';
export { type IObjectPool, ObjectPool } from './host/object-pool.js';
export { PlayerPrefs } from './host/player-prefs.js';
export { Profiler, ProfilerMarker } from './host/profiler.js';
export { ResourceRequest, Resources } from './host/resources.js';
export { Cursor, Screen } from './host/screen.js';
export { TextAsset } from './host/text-asset.js';
export { type UnityAction, UnityEvent, UnityEventCallState } from './host/unity-event.js';
export type { InputAction } from './input/action.js';
export type { AxisDefinition } from './input/axis.js';
export { Input } from './input/input.js';
export type { WorldInput } from './input/input-feed.js';
export { KeyCode } from './input/key-code.js';
export type { Key } from './input/key-names.js';
export { type InputRecording, parseInputRecording, type RecordedInput } from './input/recording.js';
export { Touch, TouchPhase } from './input/touch.js';
export { JsonUtility } from './json/json-utility.js';
export { SendMessageOptions } from './lifecycle/messages.js';
export { Behaviour } from './objects/behaviour.js';
export type { ClassOf } from './objects/class-of.js';
export { Component } from './objects/component.js';
export { Destroy, DestroyImmediate, DontDestroyOnLoad } from './objects/destroy.js';
export { HideFlags } from './objects/editor-flags.js';
export { type Alive, EngineObject, isAlive, MissingReferenceException } from './objects/engine-object.js';
export {
  FindAnyObjectByType,
  FindFirstObjectByType,
  FindObjectOfType,
  FindObjectsByType,
  FindObjectsInactive,
  FindObjectsOfType,
  FindObjectsSortMode,
} from './objects/find-objects.js';
export { GameObject } from './objects/game-object.js';
export { MonoBehaviour } from './objects/mono-behaviour.js';
export { Renderer } from './objects/renderer.js';
export { ScriptableObject } from './objects/scriptable-object.js';
export { LoadSceneMode } from './scenes/load-scene-mode.js';
export { Scene } from './scenes/scene.js';
export { SceneManager } from './scenes/scene-manager.js';
export type { DumpedComponent, DumpedObject, WorldDump } from './state/dump.js';
export { Time } from './time.js';
export { type TrackedPositions, trackPositions } from './track-positions.js';
export type { VectorArguments } from './transform/motion.js';
export { Space } from './transform/space.js';
export { Transform } from './transform/transform.js';
export { type RecordedValue, World, type WorldOptions } from './world.js';
