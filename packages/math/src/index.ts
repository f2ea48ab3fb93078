export { type Ambient, defaultLayerNames, provideAmbient } from './ambient.js';
export { exp, log, logBase, pow } from './portable/exponential.js';
export { acos, asin, atan, atan2 } from './portable/inverse-trigonometry.js';
export { cos, sin, tan } from './portable/trigonometry.js';
export * from './public.js';
export { defineFloatType, defineValueType, type ValueType, valueType, valueTypeOf } from './value-type.js';
