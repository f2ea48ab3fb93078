import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '#source';
import { MigrationError } from './errors.js';

export const manifestName = '.playerloop-migration.json';
const version = 1;

/** What a folder remembers of the migrations into it. Sources are paths from that folder, with forward slashes. */
export interface Manifest {
  /** The last one migrated. Older manifests lack it. */
  readonly source?: string;
  /** The hash of each file as it was written, which is how an edit shows. */
  readonly files: ReadonlyMap<string, string>;
  /** The source of each file that is left from another one. */
  readonly otherSources: ReadonlyMap<string, string>;
  /** It is there, and cannot be read. Every file that differs then counts as edited, which loses nothing. */
  readonly isDamaged?: boolean;
}

/** Git changes the line ends of text between systems, which is no edit. */
export function hashOf(path: string, content: string | Buffer): string {
  const isText = /\.(ts|json|md|obj|gltf)$/i.test(path);
  return createHash('sha256')
    .update(isText ? String(content).replaceAll('\r\n', '\n') : content)
    .digest('hex');
}

const tableOf = (saved: unknown) =>
  new Map(Object.entries(saved ?? {}).filter((entry): entry is [string, string] => typeof entry[1] === 'string'));

export function readManifest(folder: string): Manifest {
  let saved: Record<string, unknown> | null = null;
  let isThere = true;
  try {
    saved = JSON.parse(decodeText(readFileSync(join(folder, manifestName)), 'utf-8').text);
  } catch (error) {
    isThere = (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
  if (Number(saved?.version) > version)
    throw new MigrationError(
      `${folder} was written by a newer playerloop. Update playerloop, or choose another folder.`,
    );
  return {
    source: typeof saved?.source === 'string' ? saved.source : undefined,
    files: tableOf(saved?.files),
    otherSources: tableOf(saved?.otherSources),
    isDamaged: isThere && !saved?.files,
  };
}

export function manifestText({ source, files, otherSources }: Manifest): string {
  const others = otherSources.size > 0 ? Object.fromEntries(otherSources) : undefined;
  return `${JSON.stringify({ version, source, files: Object.fromEntries(files), otherSources: others }, null, 2)}\n`;
}
