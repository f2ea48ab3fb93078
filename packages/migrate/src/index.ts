export { MigrationError } from './errors.js';
export { type Migration, type MigrationOptions, migrate } from './migrate.js';
export type { FileChange } from './output-folder.js';
export { placeOf, type Report } from './report.js';
