/*
 * The sort of List.Sort and Array.Sort. It is unstable, and which of two equal elements comes first decides, say, which
 * path an A* finds. So it takes the steps that .NET documents, and a test compares its ties with recorded ones:
 * quicksort on a median of three, insertion sort for 16 elements or fewer, and heapsort once it has gone too deep.
 */
import { ArgumentException, InvalidOperationException } from '../exceptions.js';
import { toException } from '../loading/failures.js';

type Comparison<T> = (x: T, y: T) => number;

/** Sorts `count` elements from `index` on. */
export function introsort<T>(items: T[], index: number, count: number, order: Comparison<T>): void {
  if (count < 2) return;
  let consistent: boolean;
  try {
    consistent = sortPart(items, index, index + count - 1, 2 * (32 - Math.clz32(count)), order);
  } catch (error) {
    throw new InvalidOperationException('Failed to compare two elements in the array.', toException(error));
  }
  if (!consistent) {
    throw new ArgumentException(
      'Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value does not compare equal to itself, or one value repeatedly compared to another value yields different results.',
    );
  }
}

/** False if the order contradicts itself so that a scan ran off the part. */
function sortPart<T>(items: T[], low: number, top: number, depthLeft: number, order: Comparison<T>): boolean {
  let high = top;
  let depth = depthLeft;
  while (high - low >= 16 && depth > 0) {
    const pivot = partition(items, low, high, order);
    if (pivot < 0 || !sortPart(items, pivot + 1, high, --depth, order)) return false;
    high = pivot - 1;
  }
  if (high - low >= 16) heapsort(items, low, high - low + 1, order);
  else if (high - low === 1) orderPair(items, low, high, order);
  else if (high - low === 2) orderThree(items, low, low + 1, high, order);
  else insertionSort(items, low, high, order);
  return true;
}

function swap<T>(items: T[], i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}

function orderPair<T>(items: T[], i: number, j: number, order: Comparison<T>): void {
  if (order(items[i], items[j]) > 0) swap(items, i, j);
}

function orderThree<T>(items: T[], i: number, j: number, k: number, order: Comparison<T>): void {
  orderPair(items, i, j, order);
  orderPair(items, i, k, order);
  orderPair(items, j, k, order);
}

function partition<T>(items: T[], low: number, high: number, order: Comparison<T>): number {
  const middle = low + ((high - low) >> 1);
  orderThree(items, low, middle, high, order);
  const pivot = items[middle];
  swap(items, middle, high - 1);
  let left = low;
  let right = high - 1;
  while (left < right) {
    do if (++left > high) return -1;
    while (order(items[left], pivot) < 0);
    do if (--right < low) return -1;
    while (order(pivot, items[right]) < 0);
    if (left < right) swap(items, left, right);
  }
  swap(items, left, high - 1);
  return left;
}

function insertionSort<T>(items: T[], low: number, high: number, order: Comparison<T>): void {
  for (let next = low + 1; next <= high; next++) {
    const item = items[next];
    let place = next;
    for (; place > low && order(item, items[place - 1]) < 0; place--) items[place] = items[place - 1];
    items[place] = item;
  }
}

function heapsort<T>(items: T[], low: number, count: number, order: Comparison<T>): void {
  // Nodes count from 1, so that the children of n are 2n and 2n + 1.
  const base = low - 1;
  const sink = (root: number, size: number) => {
    const item = items[base + root];
    let node = root;
    for (let child = 2 * node; child <= size; child = 2 * node) {
      if (child < size && order(items[base + child], items[base + child + 1]) < 0) child++;
      if (!(order(item, items[base + child]) < 0)) break;
      items[base + node] = items[base + child];
      node = child;
    }
    items[base + node] = item;
  };
  for (let node = count >> 1; node >= 1; node--) sink(node, count);
  for (let size = count; size > 1; size--) {
    swap(items, low, base + size);
    sink(1, size - 1);
  }
}
