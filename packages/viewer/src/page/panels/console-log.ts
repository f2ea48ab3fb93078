import type { LogEntry } from '#ecs-core';
import { Component, GameObject, isAlive, typeNameOf } from '#facade';

export type Level = 'log' | 'warning' | 'error';

export interface Line {
  readonly key: string;
  readonly level: Level;
  readonly entry: LogEntry;
  /** The frame of its first time. */
  readonly frame: number;
  /** What it is about. The name is kept, as the object may be destroyed. */
  readonly source?: { readonly object: GameObject; readonly name: string };
  repeats: number;
}

const maxLines = 300;

/** What scripts have logged. A message that one script class repeats is one line. */
export class ConsoleLog {
  readonly lines = new Map<string, Line>();
  counts = { log: 0, warning: 0, error: 0 };
  /** Changes whenever the lines do. */
  version = 0;

  add(entry: LogEntry, frame: number): void {
    const { type, message, error, context } = entry;
    const level = type === 'exception' ? 'error' : type;
    const script = context instanceof Component ? ` (${typeNameOf(context.constructor)})` : '';
    const key = `${type}${script} ${message}`;
    const object =
      isAlive(context) && (context instanceof Component || context instanceof GameObject) && context.gameObject;
    const source = object ? { object, name: object.name + script } : undefined;
    const line = this.lines.get(key) ?? { key, level, entry, frame, source, repeats: 0 };
    // The browser's own console can show where in the source it was thrown.
    if (line.repeats++ === 0 && error !== undefined) console.error(error);
    this.lines.set(key, line);
    this.counts[level]++;
    this.version++;
    if (this.lines.size > maxLines) this.#dropOne();
  }

  clear(): void {
    this.lines.clear();
    this.counts = { log: 0, warning: 0, error: 0 };
    this.version++;
  }

  /** Drops the oldest line of a level that has more than its third, so that a flood pushes out only its own kind. */
  #dropOne(): void {
    const seen: Record<Level, string[]> = { log: [], warning: [], error: [] };
    for (const { key, level } of this.lines.values())
      if (seen[level].push(key) > maxLines / 3) return void this.lines.delete(seen[level][0]);
  }
}
