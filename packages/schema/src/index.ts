export { schemaAccessorsOf } from './accessors.js';
export { type BuiltInClass, builtIn } from './built-in.js';
export { bindCurve, type CurveBinding } from './curve-binding.js';
export * from './kinds.js';
export { PlainStruct } from './plain-struct.js';
export { type Kind, type NoEffect, Property, type ReadOnly, savedPathsOf } from './property.js';
export { type Properties, propertiesOf, type ValuesOf } from './schema.js';
export { StaticClass } from './statics.js';
