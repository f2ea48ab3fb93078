/* When a source file moves, its output moves too, and the user's edits go with it. */
import { posix } from 'node:path';

/** From the old path to the new one, for each name that just one file has lost and just one has gained. */
export function findMoves(gone: readonly string[], added: readonly string[]): Map<string, string> {
  const [before, after] = [gone, added].map((paths) => {
    const byName = new Map<string, string | undefined>();
    for (const path of paths) {
      const name = posix.basename(path).toLowerCase();
      byName.set(name, byName.has(name) ? undefined : path);
    }
    return byName;
  });
  const moves = new Map<string, string>();
  for (const [name, from] of before) {
    const to = after.get(name);
    if (from && to) moves.set(from, to);
  }
  return moves;
}

const relativeImport = /(\b(?:from|import)\s*\(?\s*)(['"])(\.\.?\/[^\n]*?)\2/g;

/** The text of the module at `path`, with its imports as they must be after the moves. */
export function withImportsMoved(text: string, path: string, moves: ReadonlyMap<string, string>): string {
  const folder = posix.dirname(moves.get(path) ?? path);
  return text.replace(relativeImport, (whole, start: string, quote: string, specifier: string) => {
    const target = posix.join(posix.dirname(path), specifier);
    const moved = moves.get(target.replace(/\.js$/, '.ts'))?.replace(/\.ts$/, '.js') ?? target;
    if (moved === target && !moves.has(path)) return whole;
    const steps = posix.relative(folder, moved);
    return `${start}${quote}${steps.startsWith('../') ? '' : './'}${steps}${quote}`;
  });
}
