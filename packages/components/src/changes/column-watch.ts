import type { Lane } from '#ecs-core';

/** Finds the rows of some columns that were written since it last looked. A system's writes leave no other trace. */
export class ColumnWatch {
  #seen: Lane[] = [];

  /** Looks at the rows below `end`. One that it has not seen before counts as changed. */
  collect(lanes: readonly Lane[], end: number, changed: Set<number>): void {
    let isStale = this.#seen.length === 0;
    for (const [i, lane] of lanes.entries()) {
      const seen = this.#seen[i] ?? [];
      for (let row = 1; row < end; row++) {
        if (Object.is(lane[row], seen[row])) continue;
        changed.add(row);
        if (row < seen.length) seen[row] = lane[row];
        else isStale = true;
      }
    }
    if (isStale) this.#seen = lanes.map((lane) => lane.slice(0, 2 * end));
  }
}
