import { readFileSync } from 'node:fs';
import { SourceFile } from '#source';
import { parse, type SyntaxTree } from '../syntax/index.js';

export interface ApiFile {
  /** The folder of the declarations, which names their module. */
  readonly module: string;
  readonly tree: SyntaxTree;
}

// This file runs from packages/csharp/src/semantics in tests, and from dist/csharp/semantics otherwise.
const dist = new URL(import.meta.url.endsWith('.ts') ? '../../../../dist/' : '../../', import.meta.url);
const read = (path: string) => readFileSync(new URL(`built-ins/api/${path}`, dist), 'utf8');

let loaded: readonly ApiFile[] | undefined;

/** The C# declarations of all that migrated code may call, as scripts/built-ins completes them. */
export function apiFiles(): readonly ApiFile[] {
  loaded ??= (JSON.parse(read('index.json')) as string[]).map((path) => ({
    module: path.split('/')[0],
    tree: parse(new SourceFile(`api/${path}`, read(path))),
  }));
  return loaded;
}
