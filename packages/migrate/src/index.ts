export { MigrationError } from './project/errors.js';
export { type Migration, type MigrationOptions, migrate } from './project/migrate.js';
export type { FileChange } from './project/output-folder.js';
export { placeOf, type Report } from './project/report.js';
