export { checkHostOptions, connectHost, Host } from './application/host.js';
export { Drawing } from './drawing/drawing.js';
export { render } from './drawing/rendering.js';
export { writtenValueOf } from './json/fields.js';
export * from './public.js';
