import type { Log } from '#ecs-core';
import { lineageOf, typeNameOf } from './class-of.js';

interface Resettable {
  resetStatics(): void;
}

const seen = new WeakSet<object>();
let resettable: WeakRef<Resettable>[] = [];

/** Notes the classes in a lineage that have their own `static resetStatics()`. */
export function rememberStatics(type: object): void {
  for (const base of lineageOf(type).reverse()) {
    if (seen.has(base) || !Object.hasOwn(base, 'resetStatics')) continue;
    seen.add(base);
    resettable.push(new WeakRef(base as unknown as Resettable));
  }
}

/** For a new world. A class that no world has used yet is fresh anyway, and may hold what the set-up has just put in. */
export function resetAllStatics(log: Log): void {
  resettable = resettable.filter((type) => type.deref());
  for (const reference of resettable) {
    const type = reference.deref() as Resettable;
    try {
      type.resetStatics();
    } catch (error) {
      log.exception(error, undefined, `${typeNameOf(type)}.resetStatics`);
    }
  }
}
