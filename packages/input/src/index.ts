export { isScreenSize } from './action.js';
export { Display } from './display.js';
export { InputFeed } from './input-feed.js';
export { InputState } from './input-state.js';
export * from './public.js';
