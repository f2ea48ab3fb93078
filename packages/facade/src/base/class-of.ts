import { nameOf } from '#ecs-core';

/** A class whose instances are `T`. It may be abstract. */
export type ClassOf<T> = abstract new (...args: never) => T;

/** The name to show for a class. */
export function typeNameOf(type: object): string {
  return nameOf(type) || 'an anonymous class';
}

/** Whether `type` is the class `base` or extends it. */
export function extendsClass(type: unknown, base: ClassOf<unknown>): boolean {
  return type === base || (typeof type === 'function' && type.prototype instanceof base);
}

/** A class and its bases, the class first. */
export function lineageOf(type: object): ClassOf<unknown>[] {
  const lineage: ClassOf<unknown>[] = [];
  for (let base = type; typeof base === 'function' && base !== Function.prototype; base = Object.getPrototypeOf(base)) {
    lineage.push(base as ClassOf<unknown>);
  }
  return lineage;
}

/** What a class and its bases list under a static field. The list, or an item, may be a thunk, for classes defined later. */
export function listedBy(type: object, field: string): unknown[] {
  const resolve = (item: unknown) => (typeof item === 'function' && !item.prototype ? item() : item);
  return lineageOf(type)
    .reverse()
    .filter((base) => Object.hasOwn(base, field))
    .flatMap((base) => [resolve(Reflect.get(base, field)) ?? []].flat().flatMap(resolve));
}
