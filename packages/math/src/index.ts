export { type Ambient, defaultLayerNames, provideAmbient } from './ambient.js';
export { shortestFloat } from './number-format.js';
export { exp, log, logBase, pow } from './portable/exponential.js';
export { acos, asin, atan, atan2 } from './portable/inverse-trigonometry.js';
export { cos, sin, tan } from './portable/trigonometry.js';
export * from './public.js';
export { defineValueType, type ValueType, valueType, valueTypeOf } from './value-type.js';
export { WideVector } from './wide-vector.js';
