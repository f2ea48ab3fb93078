/// <reference lib="esnext.disposable" preserve="true" />

export type { ClassOf } from './base/class-of.js';
export { HideFlags } from './base/editor-flags.js';
export { defineInterface, type Findable, type Interface } from './base/interface.js';
export type { Results } from './base/results.js';
export type { ComponentList, FieldType, FieldTypes, InterfaceList } from './components/attributes.js';
export {
  CancellationToken,
  type CancellationTokenRegistration,
  OperationCanceledException,
} from './components/cancellation/cancellation-token.js';
export type {
  ColumnFields,
  ColumnQuaternion,
  ColumnVector2,
  ColumnVector3,
  ScriptValueOfKind,
  WithColumns,
} from './components/columns.js';
export { MonoBehaviour } from './components/mono-behaviour.js';
export { type ReferenceField, ref } from './components/references.js';
export { Instantiate } from './copying/instantiate.js';
export { definePrefab } from './copying/prefab.js';
export type { ISerializationCallbackReceiver } from './copying/serialization-callbacks.js';
export * from './hierarchy/find-objects.js';
export { Destroy, DestroyImmediate, DontDestroyOnLoad } from './lifecycle/destroy.js';
export { Behaviour } from './objects/behaviour.js';
export { Component } from './objects/component.js';
export { type Alive, EngineObject, isAlive, MissingReferenceException } from './objects/engine-object.js';
export { GameObject } from './objects/game-object.js';
export { SendMessageOptions } from './objects/messages.js';
export { Renderer } from './objects/renderer.js';
export { Scene } from './objects/scene.js';
export { ScriptableObject } from './objects/scriptable-object.js';
export type { VectorArguments } from './objects/transform/motion.js';
export { Space } from './objects/transform/space.js';
export { Transform } from './objects/transform/transform.js';
export { LoadSceneMode } from './scenes/load-scene-mode.js';
export { SceneManager } from './scenes/scene-manager.js';
export { Time } from './time.js';
export type { Transient } from './values/transient.js';
