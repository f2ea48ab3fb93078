export { mappingOf, typeMappingOf } from '../analysis/api-mapping.js';
export { type EmittedFile, Emitter } from './emitter.js';
export { quote } from './output/text.js';
