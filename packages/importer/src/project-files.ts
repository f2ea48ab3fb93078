import { join } from 'node:path';
import { type DecodedText, decodeText, limits, undecodedMark } from '#source';
import type { Findings } from './findings.js';
import { readFile } from './read-file.js';
import type { Warn } from './yaml/cursor.js';
import { type Document, readDocuments, readMeta, refuseWhatIsNotYaml } from './yaml/documents.js';
import { isMapping, type Mapping, mappingOf } from './yaml/values.js';

/** On a line of its own, or after a number or a bracket. It stops short of a `#` that may lie in a quoted string. */
const yamlComment = /^\s*#.*|(?<=: [-\d.]+|[}\]])\s+#[^'"]*$/;

/** The files to migrate. */
export interface Source {
  /** The folder that the paths start from. */
  readonly root: string;
  /** Every file in it that Unity would see, `.meta` files and ProjectSettings too: relative, with forward slashes. */
  readonly paths: readonly string[];
  /** That of files without a byte-order mark. */
  readonly encoding: string;
}

/** The project's files, by path and by guid. Only listed paths are ever read, whatever the files say. */
export class ProjectFiles {
  readonly paths: readonly string[];
  readonly #root: string;
  readonly #encoding: string;
  readonly #findings: Findings;
  readonly #pathsByGuid = new Map<string, string[]>();
  readonly #metaTexts = new Map<string, DecodedText>();

  constructor({ root, paths, encoding }: Source, findings: Findings) {
    this.#encoding = encoding;
    this.#root = root;
    this.#findings = findings;
    this.paths = paths.filter((path) => !path.endsWith('.meta')).sort();
    const listed = new Set(paths);
    for (const path of this.paths) if (listed.has(`${path}.meta`)) this.#index(path);
  }

  /** A folder of several projects can hold one guid many times, so the file nearest to `from` wins. */
  pathOf(guid: string, from: string): string | undefined {
    const paths = this.#pathsByGuid.get(guid.toLowerCase());
    return paths?.reduce((best, path) => (sharedStart(path, from) > sharedStart(best, from) ? path : best));
  }

  absolute(path: string): string {
    return join(this.#root, path);
  }

  /** Throws `UnreadableFile`. */
  bytesOf(path: string): Buffer {
    return readFile(this.absolute(path), limits.unityFileBytes);
  }

  /** For a search. What is imported goes through `documentsOf` or `checked`. Throws `UnreadableFile`. */
  textOf(path: string): DecodedText {
    return decodeText(this.bytesOf(path), this.#encoding);
  }

  /** The objects in a scene, a prefab or an asset, and the file's text. Throws `UnreadableFile`. */
  documentsOf(path: string): { documents: Document[]; text: string } {
    const decoded = this.textOf(path);
    return { documents: this.#readYaml(path, decoded, readDocuments), text: decoded.text };
  }

  /** Reports what is wrong with a text's encoding: the first place in its data, or else the first in a comment. */
  checked(file: string, { text, undecoded, doubtful }: DecodedText, isYaml = false): string {
    if (doubtful) this.#findings.add({ file }, doubtful);
    if (!undecoded) return text;
    const lines = text.split(/\r\n?|\n/);
    const isMarked = (line: string) => line.includes(undecodedMark);
    const inData = lines.findIndex((line) => isMarked(isYaml ? line.replace(yamlComment, '') : line));
    if (inData >= 0) this.#findings.add({ file, line: inData + 1 }, undecoded);
    else this.#findings.add({ file, line: lines.findIndex(isMarked) + 1 }, { ...undecoded, severity: 'warning' });
    return text;
  }

  /** What a file's `.meta` holds under `TextureImporter`, `MonoImporter` or the like. */
  importSettingsOf(path: string): Mapping {
    const [file, text] = [`${path}.meta`, this.#metaTexts.get(path)];
    const meta = text && this.#findings.attempt(file, () => this.#readYaml(file, text, readMeta));
    const entry = Object.entries(mappingOf(meta)).find(([key, value]) => key.endsWith('Importer') && isMapping(value));
    return mappingOf(entry?.[1]);
  }

  #readYaml<T>(file: string, decoded: DecodedText, read: (text: string, warn: Warn) => T): T {
    refuseWhatIsNotYaml(decoded.text);
    return read(this.checked(file, decoded, true), (line, problem) => this.#findings.add({ file, line }, problem));
  }

  #index(path: string): void {
    const file = `${path}.meta`;
    const decoded = this.#findings.attempt(file, () => this.textOf(file));
    if (decoded === undefined) return;
    this.#metaTexts.set(path, decoded);
    const { text } = decoded;
    // Reading the settings reports the conflict.
    if (/^<{7} /m.test(text)) this.importSettingsOf(path);
    // After a merge conflict there may be two, and references to either should hold.
    const guids = Array.from(text.matchAll(/^guid[ \t]*:[ \t]*['"]?(\w+)/gm), ([, guid]) => guid.toLowerCase());
    for (const guid of guids) this.#pathsByGuid.set(guid, [...(this.#pathsByGuid.get(guid) ?? []), path]);
    if (guids.length > 0) return;
    const message = 'The file has no guid, so references to its asset are lost.';
    this.#findings.warn({ file }, 'malformed-file', message, 'Restore it from version control.');
  }
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.lastIndexOf('/', length - 1);
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? '';
}

/** The name that Unity gives to a file's asset. */
export function assetNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.[^.]*$/, '');
}
