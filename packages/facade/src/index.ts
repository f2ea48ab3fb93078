export { Asset } from './built-in/asset.js';
export {
  type BuiltIn,
  clamped,
  defineBuiltIn,
  listOf,
  Property,
  propertyFor,
  referenceTo,
} from './built-in/properties.js';
export type { CallbackName } from './components/callbacks.js';
export type { ComponentType } from './components/component-type.js';
export { ExportedScripts, isScript, type ScriptClass } from './components/exported-scripts.js';
export { Interface } from './components/interface.js';
export { componentsAfter } from './components/lookup.js';
export { targetOf } from './components/references.js';
export { deliver } from './components/results.js';
export { resetAllStatics } from './components/statics.js';
export { Transient } from './copying/transient.js';
export { currentEngine, hasCurrentEngine, isCurrent, sharedPlugins } from './current-engine.js';
export { Engine } from './engine.js';
export { byExecutionOrder } from './lifecycle/activation.js';
export { checkToken } from './lifecycle/cancellation/cancellation-token.js';
export { Disposal } from './lifecycle/cancellation/disposal.js';
export { listensTo, methodOf, notify, notifyLeaving } from './lifecycle/messages.js';
export { ObjectFlag, State } from './lifecycle/state.js';
export { extendsClass, lineageOf, typeNameOf } from './objects/class-of.js';
export { checkSameWorld, type DestroyRecord, engineOf, entityOf, noEntity } from './objects/engine-object.js';
export { logValue, textOf } from './objects/log-value.js';
export * from './public.js';
export { SceneBuilder, startingLoad } from './scenes/scene-builder.js';
export { SceneLoader } from './scenes/scene-loader.js';
export { Matrices } from './transform/matrices.js';
export * from './values/fields.js';
export * from './values/kinds.js';
