import type { ImportableClass } from '../script-types.js';
import { type PropertyTable, type Recipe, recipe } from '../values/properties.js';

export function builtInClass(name: string, entryPoint: string): ImportableClass {
  return { name, module: entryPoint ? `playerloop/${entryPoint}` : 'playerloop', exportPath: name };
}

export const component = (name: string, table: PropertyTable): Recipe =>
  recipe(builtInClass(name, 'components'), table);
