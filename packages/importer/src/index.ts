export { playerDefines } from './defines.js';
export { type ImportedProject, importProject } from './import-project.js';
export { Imports, keyText } from './output/imports.js';
export type { OutputFile } from './output/output-files.js';
export type { Source } from './project-files.js';
export { readFile } from './read-file.js';
export type * from './script-types.js';
export type { PhysicsUse } from './settings.js';
export { UnreadableFile } from './unreadable-file.js';
