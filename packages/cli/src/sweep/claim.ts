import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { UsageError, unlessItThrows } from '../errors.js';
import { writeWhole, writing } from '../files/write.js';
import { removeLeftovers, signalIfAlive } from '../processes/leftovers.js';
import { removeAtExit } from '../processes/remove-at-exit.js';

interface Holder {
  readonly version: 1;
  readonly host: string;
  /** Containers may share a host's name and not its process ids. */
  readonly processIds: string;
  readonly pid: number;
  /** Those with the same can share the folder. */
  readonly purpose: string;
}

const prefix = '.running-';
const holderFile = 'holder.json';
const pidNamespace = '/proc/self/ns/pid';
/** A command on another machine counts as alive while it keeps touching its file. */
const [heartbeatMs, silenceMs, abandonedMs] = [10_000, 120_000, 86_400_000];
const attempts = 3;

/**
 * Marks a sweep's folder as in use by this process until it ends, unless another process uses it for another purpose.
 * Resolves to a temporary folder in there. Each process writes its claim before it looks for others, so one sees the
 * other.
 */
export async function claim(folder: string, purpose: string): Promise<string> {
  const path = resolve(folder, prefix + randomUUID());
  const processIds = fs.existsSync(pidNamespace) ? fs.readlinkSync(pidNamespace) : '';
  const own: Holder = { version: 1, host: hostname(), processIds, pid: process.pid, purpose };
  removeAtExit(path);
  for (let attempt = 1; ; attempt++) {
    writing(folder, () => fs.mkdirSync(path, { recursive: true }));
    writeWhole(join(path, holderFile), JSON.stringify(own));
    const rival = rivalOf(own, folder);
    if (!rival) break;
    removeLeftovers([path]);
    if (attempt === attempts) {
      throw new UsageError(
        `Another sweep is at work in ${folder} (process ${rival.pid} on ${rival.host}). Wait for it, or choose another --out. If it is gone, delete ${rival.path}.`,
      );
    }
    // Two that start together both give way.
    await delay(Math.random() * 200);
  }
  setInterval(() => fs.utimes(join(path, holderFile), new Date(), new Date(), () => {}), heartbeatMs).unref();
  return path;
}

/** Clears away the claims of the dead meanwhile. */
function rivalOf(own: Holder, folder: string): (Holder & { path: string }) | undefined {
  for (const name of fs.readdirSync(folder).filter((other) => other.startsWith(prefix))) {
    const path = join(folder, name);
    // A claim that is just being made or given up cannot be read.
    const holder = unlessItThrows(() => holderAt(join(path, holderFile)));
    if (!holder) continue;
    const isLocal = holder.host === own.host && holder.processIds === own.processIds;
    if (isLocal ? !signalIfAlive(holder.pid, 0) : holder.silentMs > abandonedMs) removeLeftovers([path]);
    else if (holder.purpose !== own.purpose && (isLocal || holder.silentMs < silenceMs)) return { ...holder, path };
  }
  return undefined;
}

function holderAt(file: string): Holder & { silentMs: number } {
  return { ...JSON.parse(fs.readFileSync(file, 'utf8')), silentMs: Date.now() - fs.statSync(file).mtimeMs };
}
