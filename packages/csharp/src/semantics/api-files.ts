import { readdirSync, readFileSync } from 'node:fs';
import { SourceFile } from '#source';
import { parse, type SyntaxTree } from '../syntax/index.js';

export interface ApiFile {
  /** The folder of the declarations, which names their module. */
  readonly module: string;
  readonly tree: SyntaxTree;
}

/** These come last, so that a partial type belongs to the module that the others build on. */
const isAddOn = (path: string) => !/^(dotnet|playerloop)\//.test(path);

let loaded: readonly ApiFile[] | undefined;

/** The C# declarations of all that migrated code may call. */
export function apiFiles(): readonly ApiFile[] {
  if (loaded) return loaded;
  // This file runs from packages/csharp/src/semantics in tests, and from dist/csharp/semantics otherwise.
  const folder = new URL(
    import.meta.url.endsWith('.ts') ? '../../api/' : '../../../packages/csharp/api/',
    import.meta.url,
  );
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  loaded = paths
    .filter((path) => path.endsWith('.cs'))
    .sort((a, b) => Number(isAddOn(a)) - Number(isAddOn(b)) || (a < b ? -1 : 1))
    .map((path) => ({
      module: path.includes('/') ? path.split('/')[0] : 'dotnet',
      tree: parse(new SourceFile(`api/${path}`, readFileSync(new URL(path, folder), 'utf8'))),
    }));
  return loaded;
}
