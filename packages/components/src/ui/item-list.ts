/** Members that are lists in Unity. Each is kept as a List, and also shown as that list's array. */
import { List, listOver } from '#dotnet';
import type { EngineObject } from '#facade';
import { refusal } from '../arguments.js';

/** An array that can also be changed as an IList. */
class ListArray<T> extends Array<T> {
  Add(item: T): void {
    this.push(item);
  }

  Insert(index: number, item: T): void {
    this.splice(index, 0, item);
  }

  RemoveAt(index: number): void {
    this.splice(index, 1);
  }

  Clear(): void {
    this.length = 0;
  }
}

/** A new list of these items. */
export function itemListOf<T>(items: Iterable<T> = []): List<T> {
  return listOver(ListArray.from(items));
}

export function checkedList<T>(owner: EngineObject, list: List<T>): List<T> {
  if (list instanceof List) return list;
  throw refusal(owner, list, 'a List');
}
