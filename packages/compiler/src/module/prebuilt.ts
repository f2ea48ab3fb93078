/* The helpers that come with the engine, so that compiling a script need not make them. */
import { readFileSync } from 'node:fs';
import type { Passing } from '../evaluate/passing.js';

export interface Prebuilt {
  /** The signatures that are too large to inline. */
  readonly large: readonly string[];
  /** By signature, with the names under which `playerloop/internal` exports them. */
  readonly helpers: Readonly<Record<string, { name: string; result: Passing; removed: number } | null>>;
}

export const prebuiltFile = new URL('../helpers.json', import.meta.url);

let prebuilt: Prebuilt | undefined;

export function readPrebuilt(): Prebuilt {
  prebuilt ??= JSON.parse(readFileSync(prebuiltFile, 'utf8')) as Prebuilt;
  return prebuilt;
}
