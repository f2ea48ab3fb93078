import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { require } from './installation.js';

/** Its sources are the module, and the files from which code was copied into it. */
interface SourceMap {
  readonly mappings: string;
  readonly sources: readonly string[];
  readonly sourceRoot?: string;
}

const mapComment = /^\/\/# sourceMappingURL=(\S+)\s*(?![\s\S])/m;

/** Compiled code with a map to its source, or further back if the source has a map itself, as what `tsc` wrote has. */
export function withInlineMap(path: string, source: string, { code, map }: { code: string; map: string }): string {
  const byPath: SourceMap = JSON.parse(map);
  const own = { ...byPath, sources: byPath.sources.map((file) => pathToFileURL(file).href) };
  const json = JSON.stringify(chained(own, source, pathToFileURL(path)) ?? own);
  return `${code.replace(mapComment, '')}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString('base64')}\n`;
}

function chained(map: SourceMap, source: string, url: URL): SourceMap | undefined {
  const reference = mapComment.exec(source)?.[1];
  if (!reference) return undefined;
  try {
    const inline = /^data:.*?;base64,(.*)/.exec(reference)?.[1];
    const base = inline ? url : new URL(reference, url);
    const earlier: SourceMap = JSON.parse((inline ? Buffer.from(inline, 'base64') : readFileSync(base)).toString());
    const root = earlier.sourceRoot ? earlier.sourceRoot.replace(/\/?$/, '/') : '';
    const sources = earlier.sources.map((name) => new URL(root + name, base).href);
    const remapping = require('@jridgewell/remapping') as (
      map: SourceMap,
      mapOf: (source: string, context: { depth: number }) => SourceMap | null,
    ) => SourceMap;
    return remapping(map, (name, { depth }) =>
      depth === 1 && name === url.href ? { ...earlier, sourceRoot: undefined, sources } : null,
    );
  } catch {
    // Node and the bundlers pass over a missing or damaged map too.
    return undefined;
  }
}
