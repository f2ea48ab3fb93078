import { readdirSync, readFileSync } from 'node:fs';
import { SourceFile } from '#source';
import { parse, type SyntaxTree } from '../syntax/index.js';

export interface ApiFile {
  /** The folder of the declarations, which names their module. */
  readonly module: string;
  readonly tree: SyntaxTree;
}

// This file runs from packages/csharp/src/semantics in tests, and from dist/csharp/semantics otherwise.
const root = new URL(import.meta.url.endsWith('.ts') ? '../../../../' : '../../../', import.meta.url);

let loaded: readonly ApiFile[] | undefined;

/** The C# declarations of all that migrated code may call. */
export function apiFiles(): readonly ApiFile[] {
  // The build makes the second folder. It comes last, so that a partial type belongs to the module that the others build on.
  loaded ??= ['packages/csharp/api/', 'dist/built-ins/api/'].flatMap((folder) => filesIn(new URL(folder, root)));
  return loaded;
}

function filesIn(folder: URL): ApiFile[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.cs'))
    .sort()
    .map((path) => ({
      module: path.includes('/') ? path.split('/')[0] : 'dotnet',
      tree: parse(new SourceFile(`api/${path}`, readFileSync(new URL(path, folder), 'utf8'))),
    }));
}
