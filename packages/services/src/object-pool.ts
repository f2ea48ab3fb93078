import { describeValue } from '#ecs-core';
import { Disposal } from '#facade';
import type { Ref } from '#math';
import { DisposableTransient } from './disposable-transient.js';
import type { UnityAction } from './unity-event.js';

/** How many objects in use `#checked` may list, at least, before they are dropped from it. */
const listedInUse = 1024;

/** What an object needs of the pool that it came from. */
export interface IObjectPool<T> extends Pick<ObjectPool<T>, 'CountInactive' | 'Get' | 'Release' | 'Clear'> {}

/** A stack of objects that are used again. Instantiate does not copy it: a copied script keeps its own. */
export class ObjectPool<T> extends DisposableTransient {
  readonly #create: () => T;
  readonly #onGet: UnityAction<T> | null | undefined;
  readonly #onRelease: UnityAction<T> | null | undefined;
  readonly #onDestroy: UnityAction<T> | null | undefined;
  private readonly $maxSize: number;
  private readonly $inactive: T[] = [];
  /**
   * Whether the pool holds an object, if releasing one twice is to be caught. Those in use stay listed for a while, as a
   * large Map gets slower each time that one key is deleted and set again.
   */
  #checked: Map<T, boolean> | undefined;
  private $active = 0;

  /** An object that is released while the pool holds `maxSize` goes to `actionOnDestroy`. The capacity is not needed. */
  constructor(
    createFunc: () => T,
    actionOnGet?: UnityAction<T> | null,
    actionOnRelease?: UnityAction<T> | null,
    actionOnDestroy?: UnityAction<T> | null,
    collectionCheck = true,
    _defaultCapacity = 10,
    maxSize = 10_000,
  ) {
    if (typeof createFunc !== 'function') {
      throw new TypeError(`An ObjectPool needs a function that makes its objects, not ${describeValue(createFunc)}.`);
    }
    if (!(maxSize > 0))
      throw new RangeError(`An ObjectPool's maxSize is ${describeValue(maxSize)}. Make it 1 or more.`);
    super();
    this.#create = createFunc;
    this.#onGet = actionOnGet;
    this.#onRelease = actionOnRelease;
    this.#onDestroy = actionOnDestroy;
    this.$maxSize = maxSize;
    this.#checked = collectionCheck ? new Map() : undefined;
  }

  /** How many objects are in use or in the pool. */
  get CountAll(): number {
    return this.$active + this.$inactive.length;
  }

  /** How many objects are in use. */
  get CountActive(): number {
    return this.$active;
  }

  /** How many objects are in the pool. */
  get CountInactive(): number {
    return this.$inactive.length;
  }

  /** The object that was released last, or a new one. */
  Get(): T;
  /** Puts an object in `box`. Disposing of the result releases it. */
  Get(box: Ref<T | null>): Disposable & { Dispose(): void };
  Get(box?: Ref<T | null>): T | Disposal {
    const isReused = this.$inactive.length > 0;
    const element = isReused ? (this.$inactive.pop() as T) : this.#create();
    if (isReused) this.#checked?.set(element, false);
    this.$active++;
    this.#onGet?.(element);
    if (!box) return element;
    box.value = element;
    return new Disposal(() => this.Release(element));
  }

  /** Gives an object back. */
  Release(element: T): void {
    if (this.#checked?.get(element)) {
      throw new Error(`The pool already holds ${describeValue(element)}. Release an object once for each Get.`);
    }
    this.#onRelease?.(element);
    this.$active = Math.max(0, this.$active - 1);
    if (this.$inactive.length < this.$maxSize) {
      this.$inactive.push(element);
      if (this.#checked && this.#checked.set(element, true).size > 2 * this.$inactive.length + listedInUse)
        this.#checked = new Map(this.$inactive.map((held) => [held, true]));
    } else this.#onDestroy?.(element);
  }

  /** Empties the pool into `actionOnDestroy`. Objects in use can still be released. */
  Clear(): void {
    this.#checked?.clear();
    for (const element of this.$inactive.splice(0)) this.#onDestroy?.(element);
  }

  /** The same as `Clear`. */
  Dispose(): void {
    this.Clear();
  }
}
