import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '#files';

const version = 1;
/** Entries are spread over 16 folders, each with a share of the limit, so that a write looks through few files. */
const shards = 16;
const defaultLimitBytes = 128 * 2 ** 20;
const blockBytes = 4096;
const dayMs = 86_400_000;

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/**
 * JSON values on disk, by key. What it holds is run as code, so it uses only a folder that nobody else can write to.
 * It never throws: whatever goes wrong is a miss.
 */
export class Store {
  readonly #folder: string | undefined;
  readonly #shardBytes: number;
  /** For each shard that this process has trimmed, how much more fits. */
  readonly #room = new Map<string, number>();

  /** Finding the folder may fail too, as for a user who has no home. */
  constructor(findFolder: () => string, limitBytes = defaultLimitBytes) {
    this.#folder = attempt(() => privateFolder(findFolder()));
    this.#shardBytes = limitBytes / shards;
  }

  read<T>(key: string): T | undefined {
    return attempt(() => {
      const path = this.#placeOf(key)?.path;
      if (!path) return undefined;
      const text = fs.readFileSync(path, 'utf8');
      const body = text.slice(text.indexOf('\n') + 1);
      if (!text.startsWith(headingOf(path, body))) return undefined;
      attempt(() => markUsed(path));
      return JSON.parse(body) as T;
    });
  }

  write(key: string, value: unknown): void {
    const place = this.#placeOf(key);
    if (!place) return;
    const { shard, path } = place;
    const body = JSON.stringify(value);
    const bytes = Buffer.from(headingOf(path, body) + body);
    if (sizeOnDisk(bytes.length) > this.#shardBytes) return;
    attempt(() => {
      fs.mkdirSync(shard, { recursive: true, mode: 0o700 });
      this.#makeRoom(shard, sizeOnDisk(bytes.length));
      replaceFile(path, (temporary) => fs.writeFileSync(temporary, bytes, { mode: 0o600 }));
    });
  }

  #placeOf(key: string): { shard: string; path: string } | undefined {
    if (!this.#folder) return undefined;
    const name = digestOf(key);
    const shard = join(this.#folder, `v${version}`, name[0]);
    return { shard, path: join(shard, name) };
  }

  /** Drops what was used longest ago. */
  #makeRoom(shard: string, needed: number): void {
    let room = this.#room.get(shard) ?? 0;
    if (room < needed) {
      const files = fs.readdirSync(shard).flatMap((name) => {
        const stats = fs.statSync(join(shard, name), { throwIfNoEntry: false });
        return stats ? [{ name, size: sizeOnDisk(stats.size), used: stats.mtimeMs }] : [];
      });
      room = files.reduce((left, { size }) => left - size, this.#shardBytes);
      // A quarter more than is needed, so that the next writes need not look again.
      const wanted = room < needed ? needed + this.#shardBytes / 4 : needed;
      for (const { name, size } of files.sort((a, b) => a.used - b.used)) {
        if (room >= wanted) break;
        fs.rmSync(join(shard, name), { force: true });
        room += size;
      }
    }
    this.#room.set(shard, room - needed);
  }
}

function privateFolder(folder: string): string | undefined {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const real = fs.realpathSync(folder);
  // Windows has no such modes, and keeps a user's profile private.
  if (!process.geteuid) return real;
  const { uid, mode } = fs.statSync(real);
  return uid === process.geteuid() && (mode & 0o022) === 0 ? real : undefined;
}

/** The checksum covers the name too, so that a file under another's name is damage like any other. */
function headingOf(path: string, body: string): string {
  return `playerloop-cache ${version} ${digestOf(path.slice(-64) + body)}\n`;
}

function markUsed(path: string): void {
  const now = new Date();
  if (now.getTime() - fs.statSync(path).mtimeMs > dayMs) fs.utimesSync(path, now, now);
}

function sizeOnDisk(bytes: number): number {
  return Math.ceil(bytes / blockBytes) * blockBytes;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
