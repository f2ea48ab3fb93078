/**
 * When two files import each other, either may load first, and so a class may be defined before its base. It then
 * extends an empty stand-in, which is put on top of the real base as soon as that exists.
 */
import type { ClassType } from '../language/type-token.js';

let waiting: { standIn: ClassType; find: () => ClassType }[] = [];

function findIfLoaded<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
}

/** For `extends`: a base class whose file may not have loaded yet. That file must end with `linkBases()`. */
export function lateBase<T extends ClassType>(find: () => T): T {
  const base = findIfLoaded(find);
  if (base) return base;
  const standIn = class extends Object {};
  waiting.push({ standIn, find });
  return standIn as unknown as T;
}

/** Gives their bases to the classes that were defined too early. */
export function linkBases(): void {
  waiting = waiting.filter(({ standIn, find }) => {
    const base = findIfLoaded(find);
    if (!base) return true;
    Object.setPrototypeOf(standIn, base);
    Object.setPrototypeOf(standIn.prototype, base.prototype);
    return false;
  });
}
