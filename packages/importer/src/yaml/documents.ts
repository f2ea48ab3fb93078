import { truncated, UnreadableFile } from '../unreadable-file.js';
import { Cursor, type Warn } from './cursor.js';
import { Reader } from './reader.js';
import type { Mapping } from './values.js';

/** One of Unity's objects, as a `--- !u!4 &123` line and the fields under it. */
export interface Document {
  readonly id: string;
  /** What to dispatch on: the name of a class changes between versions. */
  readonly classId: number;
  readonly className: string;
  /** It only stands for an object of a prefab instance. */
  readonly isStripped: boolean;
  readonly fields: Mapping;
  readonly line: number;
}

const forceText =
  'In Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text, save, and migrate again.';

/** The objects in a scene, a prefab or an asset. Throws `UnreadableFile`. */
export function readDocuments(text: string, warn: Warn): Document[] {
  if (text.trim() === '') throw truncated('it is empty');
  const cursor = new Cursor(text, warn);
  const reader = new Reader(cursor);
  const documents: Document[] = [];
  const ids = new Set<string>();
  while (cursor.rest.startsWith('%')) cursor.nextLine();
  do {
    const { line } = cursor;
    const header = /^---\s+!u!(\d+)\s+&(-?\d+)(\s+stripped)?$/.exec(cursor.plainRest);
    if (!header) return cursor.fail('a line such as "--- !u!1 &100" is expected');
    if (ids.has(header[2]))
      cursor.warn(`A second object has the id &${header[2]}, so the first is lost.`, 'Give one of them another id.');
    ids.add(header[2]);
    cursor.nextLine();
    const [className, fields] = reader.readObject();
    documents.push({ id: header[2], classId: Number(header[1]), className, isStripped: !!header[3], fields, line });
  } while (!cursor.isDone);
  return documents;
}

/** The settings in a `.meta` file. Throws `UnreadableFile`. */
export function readMeta(text: string, warn: Warn): Mapping {
  const cursor = new Cursor(text, warn);
  if (cursor.plainRest === '---') cursor.nextLine();
  return new Reader(cursor).readDocument();
}

/** Throws `UnreadableFile` for a binary file and for a merge conflict. */
export function refuseWhatIsNotYaml(text: string): void {
  if (text.slice(0, 64).includes('\0')) throw new UnreadableFile('binary-file', 'The file is binary.', forceText);
  const marker = Math.max(text.indexOf('\n<<<<<<< '), text.indexOf('\n>>>>>>> '));
  if (marker < 0 && !text.startsWith('<<<<<<< ')) return;
  const line = text.slice(0, text.search(/^(<{7}|>{7}) /m)).split('\n').length;
  throw new UnreadableFile('merge-conflict', 'The file has a merge-conflict marker.', 'Resolve the conflict.', line);
}
