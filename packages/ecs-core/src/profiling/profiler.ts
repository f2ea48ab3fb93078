import { type ChromeTrace, type TraceSlice, toChromeTrace } from './chrome-trace.js';

/** What a profile entry measures. */
export type ProfileKind = 'frame' | 'phase' | 'system' | 'script' | 'coroutine' | 'marker';

/** The time spent in one thing, including whatever it called. */
export interface ProfileEntry {
  /** What kind of thing it is. */
  readonly kind: ProfileKind;
  /** Its name, such as "Rocket.Update". */
  readonly name: string;
  /** How often it ran. */
  readonly calls: number;
  /** Its time over all calls, in milliseconds. */
  readonly totalMs: number;
}

/** What the profiler measured, costliest first. */
export interface ProfileReport {
  /** How many frames were measured. */
  readonly frames: number;
  /** One for each thing that ran. */
  readonly entries: ProfileEntry[];
}

/** Measures where a world's frames go. It is off until started. */
export interface WorldProfiler {
  /** Starts measuring, adding to what was measured before. */
  start(): void;
  /** Stops measuring, and keeps the results. */
  stop(): void;
  /** Forgets the results. */
  reset(): void;
  /** Totals by phase, system, script callback, coroutine and marker. */
  report(): ProfileReport;
  /** The timeline. Saved as JSON, it opens in Perfetto. */
  chromeTrace(): ChromeTrace;
}

interface Total {
  readonly kind: ProfileKind;
  readonly name: string;
  calls: number;
  totalMs: number;
  /** What `tally` has added since the last slice was written for it. */
  pendingCalls: number;
  pendingMs: number;
}

/** A timeline of this many slices is about 50 MB of JSON. Totals go on after it. */
const sliceLimit = 500_000;

export class Profiler implements WorldProfiler {
  active = false;
  readonly #totals = new Map<ProfileKind, Map<string, Total>>();
  readonly #open: { total: Total; start: number }[] = [];
  readonly #pendingTotals: Total[] = [];
  #slices: TraceSlice[] = [];
  #droppedSlices = 0;

  start(): void {
    this.active = true;
  }

  stop(): void {
    this.end(0);
    this.active = false;
  }

  reset(): void {
    this.#totals.clear();
    this.#open.length = this.#pendingTotals.length = this.#droppedSlices = 0;
    this.#slices = [];
  }

  report(): ProfileReport {
    const entries = [...this.#totals]
      .flatMap(([kind, totals]) => (kind === 'frame' ? [] : [...totals.values()]))
      .map(({ kind, name, calls, totalMs }) => ({ kind, name, calls, totalMs }))
      .sort((a, b) => b.totalMs - a.totalMs);
    return { frames: this.#totals.get('frame')?.get('Frame')?.calls ?? 0, entries };
  }

  chromeTrace(): ChromeTrace {
    return toChromeTrace(this.#slices, this.#droppedSlices);
  }

  /** Opens a span, and returns what to give to `end`. */
  begin(kind: ProfileKind, name: string): number {
    return this.active ? this.#open.push({ total: this.#totalOf(kind, name), start: performance.now() }) - 1 : 0;
  }

  /** Closes a span, and any that were left open inside it. */
  end(span: number): void {
    while (this.#open.length > span) this.#closeInnermost();
  }

  /** Closes the innermost span if it is a user's marker. */
  endMarker(): boolean {
    if (this.#open.at(-1)?.total.kind !== 'marker') return false;
    this.#closeInnermost();
    return true;
  }

  /** Counts one call that began at `start`. Such calls are too many for a slice each, and get one per system run. */
  tally(kind: ProfileKind, name: string, start: number): void {
    const elapsed = performance.now() - start;
    const total = this.#totalOf(kind, name);
    total.calls++;
    total.totalMs += elapsed;
    if (this.#open.length === 0) return;
    if (total.pendingCalls++ === 0) this.#pendingTotals.push(total);
    total.pendingMs += elapsed;
  }

  #closeInnermost(): void {
    const span = this.#open.pop();
    if (!span) return;
    const { total, start } = span;
    const duration = performance.now() - start;
    total.calls++;
    total.totalMs += duration;
    this.#addSlice({ kind: total.kind, name: total.name, start, duration });
    if (total.kind !== 'marker') this.#slicePendingTotals(start, duration);
  }

  /** Lays the summed calls end to end within their system's span, shrunk to fit where nested calls were counted twice. */
  #slicePendingTotals(spanStart: number, spanDuration: number): void {
    const sum = this.#pendingTotals.reduce((ms, total) => ms + total.pendingMs, 0);
    const scale = sum > spanDuration ? spanDuration / sum : 1;
    let start = spanStart;
    for (const total of this.#pendingTotals.splice(0)) {
      const duration = total.pendingMs * scale;
      this.#addSlice({ kind: total.kind, name: total.name, start, duration, calls: total.pendingCalls });
      start += duration;
      total.pendingCalls = total.pendingMs = 0;
    }
  }

  #addSlice(slice: TraceSlice): void {
    if (this.#slices.length < sliceLimit) this.#slices.push(slice);
    else this.#droppedSlices++;
  }

  #totalOf(kind: ProfileKind, name: string): Total {
    const totals = this.#totals.get(kind) ?? new Map<string, Total>();
    let total = totals.get(name);
    if (!total) {
      total = { kind, name, calls: 0, totalMs: 0, pendingCalls: 0, pendingMs: 0 };
      this.#totals.set(kind, totals.set(name, total));
    }
    return total;
  }
}
