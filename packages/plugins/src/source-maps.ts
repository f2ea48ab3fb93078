import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { require } from './installation.js';

const mapComment = /^\/\/# sourceMappingURL=(\S+)\s*(?![\s\S])/m;

/** The compiler's map, with its source named as the host wants it. */
export function ownMap(map: string, name: string, source: string): { mappings: string } {
  return { ...JSON.parse(map), file: undefined, sources: [name], sourcesContent: [source] };
}

/** Compiled code with a map to its source, or further back if the source has a map itself, as what `tsc` wrote has. */
export function withInlineMap(path: string, source: string, { code, map }: { code: string; map: string }): string {
  const url = pathToFileURL(path);
  const own = ownMap(map, url.href, source);
  const json = JSON.stringify(chained(own, source, url) ?? own);
  return `${code.replace(mapComment, '')}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString('base64')}\n`;
}

function chained(map: object, source: string, url: URL): object | undefined {
  const reference = mapComment.exec(source)?.[1];
  if (!reference) return undefined;
  try {
    const inline = /^data:.*?;base64,(.*)/.exec(reference)?.[1];
    const base = inline ? url : new URL(reference, url);
    const earlier = JSON.parse((inline ? Buffer.from(inline, 'base64') : readFileSync(base)).toString());
    const root = earlier.sourceRoot ? earlier.sourceRoot.replace(/\/?$/, '/') : '';
    const sources = earlier.sources.map((name: string) => new URL(root + name, base).href);
    const remapping = require('@jridgewell/remapping') as (maps: object[], loader: () => null) => object;
    return remapping([map, { ...earlier, sourceRoot: undefined, sources }], () => null);
  } catch {
    // Node and the bundlers pass over a missing or damaged map too.
    return undefined;
  }
}
