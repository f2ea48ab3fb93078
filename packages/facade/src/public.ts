/// <reference lib="esnext.disposable" preserve="true" />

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
export type { Transient } from './copying/transient.js';
export {
  CancellationToken,
  type CancellationTokenRegistration,
  OperationCanceledException,
} from './lifecycle/cancellation/cancellation-token.js';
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
export { Time } from './time.js';
export type { VectorArguments } from './transform/motion.js';
export { Space } from './transform/space.js';
export { Transform } from './transform/transform.js';
