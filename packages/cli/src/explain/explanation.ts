import { compileModule, type FunctionReport } from '#compiler';
import { readSource } from '#files';
import { isUserModule } from '#plugins';
import { displayPath } from '../files/paths.js';

export interface ExplainedModule {
  readonly file: string;
  readonly lines: readonly string[];
  readonly functions: readonly FunctionReport[];
}

export function explainModules(paths: readonly string[]): ExplainedModule[] {
  return paths.filter(isUserModule).map((path) => {
    const source = readSource(path);
    const functions = compileModule(path, source).functions.toSorted((a, b) => a.line - b.line || a.column - b.column);
    return { file: displayPath(path), lines: source.split(/\r\n?|[\n\u2028\u2029]/), functions };
  });
}
