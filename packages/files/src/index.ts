export * from './modules.js';
export * from './paths.js';
export * from './replace-file.js';
