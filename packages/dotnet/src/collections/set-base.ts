import { Container, copiesOf } from './container.js';

/** What hashed and sorted sets share. */
export abstract class SetBase<T> extends Container<T> {
  /** Adds an element, unless an equal one is there. A struct is not copied, and must not change afterwards. */
  abstract Add(item: T): boolean;
  /** Removes the equal element, and says whether there was one. */
  abstract Remove(item: T): boolean;
  /** Whether an element equals `item`. */
  abstract Contains(item: T): boolean;
  /** Removes every element. */
  abstract Clear(): void;
  /** A new set of those elements, which compares as this one does. */
  abstract $like(items: Iterable<T>): SetBase<T>;

  /** Removes every match, and gives their number. */
  RemoveWhere(match: (item: T) => boolean): number {
    let removed = 0;
    for (const item of [...this]) if (match(item) && this.Remove(item)) removed++;
    return removed;
  }

  /** Adds the elements of `other`. */
  UnionWith(other: Iterable<T>): void {
    for (const item of copiesOf(other, 'other')) this.Add(item);
  }

  /** Keeps only what `other` has too. */
  IntersectWith(other: Iterable<T>): void {
    const kept = this.$like(other);
    if (kept.Count === 0) this.Clear();
    else this.RemoveWhere((item) => !kept.Contains(item));
  }

  /** Removes what `other` has. */
  ExceptWith(other: Iterable<T>): void {
    if (other === this) this.Clear();
    else for (const item of other) this.Remove(item);
  }

  /** Keeps what is in this set or in `other`, but not in both. */
  SymmetricExceptWith(other: Iterable<T>): void {
    const items = this.$like(other);
    if (other instanceof SetBase) {
      for (const item of items) if (!this.Remove(item)) this.Add(item);
      return;
    }
    // Given anything but a set, .NET adds first and removes afterwards, which shows in the order.
    const shared = this.$like([...items].filter((item) => !this.Add(item)));
    this.RemoveWhere((item) => shared.Contains(item));
  }

  /** Whether `other` has all of this set. */
  IsSubsetOf(other: Iterable<T>): boolean {
    return this.$like(other).IsSupersetOf(this);
  }

  /** Whether `other` has all of this set, and more. */
  IsProperSubsetOf(other: Iterable<T>): boolean {
    return this.$like(other).IsProperSupersetOf(this);
  }

  /** Whether this set has all of `other`. */
  IsSupersetOf(other: Iterable<T>): boolean {
    for (const item of other) if (!this.Contains(item)) return false;
    return true;
  }

  /** Whether this set has all of `other`, and more. */
  IsProperSupersetOf(other: Iterable<T>): boolean {
    const set = this.$like(other);
    return set.Count < this.Count && this.IsSupersetOf(set);
  }

  /** Whether they share an element. */
  Overlaps(other: Iterable<T>): boolean {
    for (const item of other) if (this.Contains(item)) return true;
    return false;
  }

  /** Whether they have the same elements, in any order and any number of times. */
  SetEquals(other: Iterable<T>): boolean {
    const set = this.$like(other);
    return set.Count === this.Count && this.IsSupersetOf(set);
  }
}
