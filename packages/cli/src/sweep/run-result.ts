import type { FinalState } from '../simulation/simulation.js';

/** JSON has no NaN or infinities, so they are stored as `["NaN"]`. */
type StoredValue = number | string | boolean | readonly [string];
export type StoredRecord = readonly [frame: number, time: number, name: string, value: StoredValue];

/** How a run went. Its records stay on disk, as they may not fit in memory. */
export interface RunResult {
  readonly status: 'ok' | 'failed' | 'timeout';
  readonly error?: string;
  /** Missing if the process died or was stopped. */
  readonly state?: FinalState;
  /** Names the stored list of what it read, if it read anything and has a part in the tables' values. */
  readonly inputs?: string;
}

export function storedValue(value: number | string | boolean): StoredValue {
  return typeof value === 'number' && !Number.isFinite(value) ? [String(value)] : value;
}

export function recordedValue(value: StoredValue): number | string | boolean {
  return typeof value === 'object' ? Number(value) : value;
}
