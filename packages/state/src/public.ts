export type { DumpedComponent, DumpedObject, WorldDump } from './dump.js';
