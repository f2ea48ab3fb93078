export { serializedFieldsOf } from '../values/fields.js';
