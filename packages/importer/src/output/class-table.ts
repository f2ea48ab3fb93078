import { builtInClass } from '../built-in/classes.js';
import type { Properties } from '../data.js';
import type { ImportableClass, ScriptClass } from '../script-types.js';

/** The classes that the data names. */
export class ClassTable {
  readonly byName = new Map<string, ImportableClass>();

  /** A script may share its name with one of Unity's classes, as `Grid` often does. Whichever comes second is marked. */
  nameOf(type: ImportableClass): string {
    const isOurs = /^playerloop(\/\w+)?$/.test(type.module);
    const holder = this.byName.get(type.name);
    // The loader itself asks for these two by name.
    const isTaken = holder ? holder.module !== type.module : !isOurs && /^(List|RectTransform)$/.test(type.name);
    const name = isTaken ? `${isOurs ? 'playerloop' : 'global'}::${type.name}` : type.name;
    this.byName.set(name, type);
    return name;
  }

  /** The first values of the fields, for each class that is made without a constructor. */
  blankFields(): Properties {
    return Object.fromEntries(Array.from(this.byName, ([name, type]) => [name, (type as ScriptClass).blankFields]));
  }

  /** `entryPoint` is what follows "playerloop/". */
  builtIn(name: string, entryPoint: string): string {
    return this.nameOf(builtInClass(name, entryPoint));
  }
}
