import { EventArgs } from '../event-args.js';
import { InvalidOperationException } from '../exceptions.js';
import { box } from '../language/boxed.js';
import { bind, Delegates } from '../language/delegates.js';
import { Types, type TypeToken } from '../language/type-token.js';
import { Collection } from './collection.js';
import type { IList } from './interfaces.js';
import { List } from './list.js';
import { ReadOnlyCollection } from './read-only-collection.js';

/** How an `ObservableCollection` has changed. */
export enum NotifyCollectionChangedAction {
  /** An element was added. */
  Add,
  /** One was removed. */
  Remove,
  /** One took the place of another. */
  Replace,
  /** One changed its place. */
  Move,
  /** The collection was cleared. */
  Reset,
}

/** An element in an `object`, and its place. */
type Entry = readonly [item: unknown, index: number];

/** One change of an `ObservableCollection`. */
export class NotifyCollectionChangedEventArgs extends EventArgs {
  /** The kind of change. */
  readonly Action: NotifyCollectionChangedAction;
  /** What came in, or null. */
  readonly NewItems: IList<unknown>;
  /** What went out, or null. */
  readonly OldItems: IList<unknown>;
  /** Where it came in, or -1. */
  readonly NewStartingIndex: number;
  /** Where it was, or -1. */
  readonly OldStartingIndex: number;

  /** @internal */
  constructor(action: NotifyCollectionChangedAction, added?: Entry, removed?: Entry) {
    super();
    const listOf = (entry?: Entry) => (entry ? new ReadOnlyCollection([entry[0]]) : null) as IList<unknown>;
    this.Action = action;
    this.NewItems = listOf(added);
    this.OldItems = listOf(removed);
    this.NewStartingIndex = added?.[1] ?? -1;
    this.OldStartingIndex = removed?.[1] ?? -1;
  }
}

/** Takes the collection and its change. */
type Listener = (sender: unknown, change: NotifyCollectionChangedEventArgs) => void;

/** The listeners of an `ObservableCollection`. */
class CollectionChangedEvent {
  $listeners = null as unknown as Listener;

  /** `+=`. A method comes with its object. */
  add(listener: Listener, target?: object): void {
    this.$listeners = Delegates.Combine(this.$listeners, target ? bind(target, listener) : listener);
  }

  /** `-=`. */
  remove(listener: Listener, target?: object): void {
    this.$listeners = Delegates.Remove(this.$listeners, target ? bind(target, listener) : listener);
  }
}

/** A list that tells of each change. */
export class ObservableCollection<T> extends Collection<T> {
  static override readonly $fullName: string = 'System.Collections.ObjectModel.ObservableCollection<>';
  /** Raised after each change. */
  readonly CollectionChanged = new CollectionChangedEvent();
  readonly $element: TypeToken;
  /** How many changes are being told. */
  $notifyDepth = 0;

  /** `element` is the type in which listeners get a number or a `char`. */
  constructor(items: Iterable<T> = [], element: TypeToken = Types.object) {
    super(new List(items));
    this.$element = element;
  }

  /** Takes an element to another place. */
  Move(oldIndex: number, newIndex: number): void {
    this.$checkReentrancy();
    const [item, removed] = [this.getItem(oldIndex), this.$entryAt(oldIndex)];
    super.RemoveItem(oldIndex);
    super.InsertItem(newIndex, item);
    this.$tell(NotifyCollectionChangedAction.Move, this.$entryAt(newIndex), removed);
  }

  /** Inserts, and tells of it. */
  override InsertItem(index: number, item: T): void {
    this.$checkReentrancy();
    super.InsertItem(index, item);
    this.$tell(NotifyCollectionChangedAction.Add, this.$entryAt(index));
  }

  /** Replaces, and tells of it. */
  override SetItem(index: number, item: T): void {
    this.$checkReentrancy();
    const removed = this.$entryAt(index);
    super.SetItem(index, item);
    this.$tell(NotifyCollectionChangedAction.Replace, this.$entryAt(index), removed);
  }

  /** Removes, and tells of it. */
  override RemoveItem(index: number): void {
    this.$checkReentrancy();
    const removed = this.$entryAt(index);
    super.RemoveItem(index);
    this.$tell(NotifyCollectionChangedAction.Remove, undefined, removed);
  }

  /** Clears, and tells of it. */
  override ClearItems(): void {
    this.$checkReentrancy();
    super.ClearItems();
    this.$tell(NotifyCollectionChangedAction.Reset);
  }

  $entryAt(index: number): Entry {
    return [box(this.getItem(index), this.$element), index];
  }

  /** A listener may change it only if no other would then hear of the changes out of order. */
  $checkReentrancy(): void {
    const { $listeners } = this.CollectionChanged;
    if (this.$notifyDepth > 0 && $listeners && Delegates.GetInvocationList($listeners).length > 1)
      throw new InvalidOperationException('Cannot change ObservableCollection during a CollectionChanged event.');
  }

  $tell(action: NotifyCollectionChangedAction, added?: Entry, removed?: Entry): void {
    const { $listeners } = this.CollectionChanged;
    this.$notifyDepth++;
    try {
      $listeners?.(this, new NotifyCollectionChangedEventArgs(action, added, removed));
    } finally {
      this.$notifyDepth--;
    }
  }
}
