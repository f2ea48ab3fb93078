import type { ImportableClass } from '../script-types.js';

export function builtInClass(name: string, entryPoint: string): ImportableClass {
  return { name, module: entryPoint ? `playerloop/${entryPoint}` : 'playerloop', exportPath: name };
}
