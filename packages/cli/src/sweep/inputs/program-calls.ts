import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { isAbsolute, join } from 'node:path';

/**
 * Tells `listener` of each word in the command line of a program that this process starts, as a path. What the program
 * reads cannot be seen, but `python model.py rates.csv` names most of it.
 */
export function watchProgramCalls(listener: (path: string) => void): void {
  const apply = (original: () => unknown, self: unknown, args: unknown[]) => {
    const options = args.find((arg) => typeof arg === 'object' && !Array.isArray(arg)) as
      | { cwd?: unknown; args?: unknown[] }
      | undefined;
    const parts = [args, options?.args].flat(2).filter((part) => typeof part === 'string');
    const folder = typeof options?.cwd === 'string' ? options.cwd : '';
    for (const word of new Set(parts.flatMap((part) => [part, ...part.split(/[\s"'=<>|;&()]+/)])))
      if (word !== '' && word !== process.execPath) listener(isAbsolute(word) ? word : join(folder, word));
    return Reflect.apply(original, self, args);
  };
  const wrap = (holder: object, key: string) =>
    Reflect.set(holder, key, new Proxy(Reflect.get(holder, key), { apply }));
  // Every asynchronous way ends in this method.
  wrap(childProcess.ChildProcess.prototype, 'spawn');
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) wrap(childProcess, name);
  syncBuiltinESMExports();
}
