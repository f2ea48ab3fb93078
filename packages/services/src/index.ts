export { checkHostOptions, connectHost, Host } from './application/host.js';
export { Drawing } from './drawing/drawing.js';
export { RenderingPlugin } from './drawing/rendering.js';
export { writtenValueOf } from './json/fields.js';
export * from './public.js';
