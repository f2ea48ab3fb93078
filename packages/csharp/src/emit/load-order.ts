/** Files that import each other may load in either order, so a class among them cannot count on its base being there. */
import { cached } from '#source';
import type { FileOutput } from './declarations/files.js';
import { arrow, run } from './output/build.js';

export function deferCyclicBases(files: readonly FileOutput[]): void {
  const byPath = new Map(files.map((file) => [file.writer.path, file]));
  const imported = new Map(files.map(({ writer }) => [writer.path, writer.imports.loaded]));
  const reachable = new Map<string, Set<string>>();
  const reachedFrom = (start: string) =>
    cached(reachable, start, () => {
      const reached = new Set([start]);
      for (const path of reached) for (const next of imported.get(path) ?? []) reached.add(next);
      return reached;
    });
  const linking = new Set<FileOutput>();
  for (const { writer, foreignBases } of files) {
    for (const { path, code } of foreignBases) {
      if (!reachedFrom(path).has(writer.path)) continue;
      Object.assign(code, writer.helper('lateBase', arrow([], { ...code })));
      linking.add(byPath.get(path) as FileOutput);
    }
  }
  for (const { writer, body } of linking) body.push({ ...run(writer.helper('linkBases')), leading: [''] });
}
