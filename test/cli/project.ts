import { type ChildProcess, execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const bin = join(root, 'bin/playerloop.js');
const nodePath = process.env.TEST_NODE ?? process.execPath;

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A user's folder, outside the repository and with nothing installed, in which to run the built command. */
export function project(files: Record<string, string> = {}, name = 'a user’s #1 project ') {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), name)));
  folders.push(folder);
  const path = (name: string) => join(folder, name);
  const write = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Takes the arguments in one string, split at spaces, and then any that contain spaces. */
  const playerloop = (line: string, ...more: string[]) => node(bin, ...line.split(' ').filter(Boolean), ...more);

  /** Each project has a compiler's cache of its own. */
  const cache = mkdtempSync(join(tmpdir(), 'playerloop-cache-'));
  folders.push(cache);
  const env: NodeJS.ProcessEnv = { ...process.env, PLAYERLOOP_CACHE: cache };

  const node = (...args: string[]) => start(nodePath, args);
  /** Runs a line of bash, in which `playerloop` is the command. */
  const shell = (line: string) =>
    start('bash', ['-c', `playerloop() { exec "$0" "$BIN" "$@"; }; BIN=$1; ${line}`, nodePath, bin]);

  function start(program: string, args: string[]) {
    let child!: ChildProcess;
    const finished = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
      child = execFile(program, args, { cwd: folder, env, timeout: 50_000 }, (_, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      );
    });
    return Object.assign(finished, { child });
  }

  const read = (name: string) => readFileSync(path(name), 'utf8');
  return { path, write, read, has: (name: string) => existsSync(path(name)), playerloop, node, shell, env, cache };
}

/** The source of an entry with one scripted object. `members` are on line 3 and can use `world` and `params`. */
export function entryWith(members: string, setUp = ''): string {
  return `import { Application, Awaitable, Debug, Destroy, GameObject, Input, KeyCode, MonoBehaviour, Random, Time } from 'playerloop';
export default (world, params) => {
  class Probe extends MonoBehaviour { ${members} }
  ${setUp}
  new GameObject('probe', Probe);
};`;
}
