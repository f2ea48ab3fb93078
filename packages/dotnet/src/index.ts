/** For the engine's members that are lists in Unity. */
import { List } from './collections/list.js';

export { List };

/** A list that keeps its elements in this very array. */
export function listOver<T>(items: T[]): List<T> {
  return Object.assign(new List<T>(), { $items: items });
}

/** The array in which a list keeps its elements. */
export function arrayIn<T>(list: List<T>): T[] {
  return list.$items;
}
