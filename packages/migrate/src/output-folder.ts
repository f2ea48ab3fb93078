import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { isWithin, realPathOf } from '#files';
import type { OutputFile } from '#importer';
import { cached } from '#source';
import { MigrationError } from './errors.js';
import { hashOf, type Manifest, manifestName, manifestText, readManifest } from './manifest.js';
import { findMoves, withImportsMoved } from './moved-files.js';
import { contentAt, hashAt, isSameFile, OutputDisk, replace } from './output-disk.js';

/** What has become of a file that was in the folder, other than an unedited one that is updated. */
export interface FileChange {
  readonly path: string;
  readonly kind:
    | 'kept' // It is edited, and its source gives what it gave before.
    | 'outdated' // It is edited, and has missed an update.
    | 'moved' // It is edited, and has followed its source from `origin`.
    | 'relinked' // It is edited, and its imports have followed files that moved.
    | 'unused' // It is edited, and nothing is migrated to it any more.
    | 'overwritten' // It was edited, and the migration was forced.
    | 'removed' // It was not edited, and nothing is migrated to it any more.
    | 'left' // It is the output of another source, `origin`, and is no longer used.
    | 'replaced' // It was the output of another source, `origin`, and is now this one's.
    | 'unreadable'; // It is the manifest.
  readonly origin?: string;
}

const contentOf = (file: OutputFile) =>
  'copyOf' in file ? readFileSync(file.copyOf) : 'text' in file ? file.text : file.bytes;

/** Writes a migration's files, and reports all that it does to the user's edits and to other sources' output. */
export class OutputFolder {
  readonly #disk: OutputDisk;
  readonly #source: string;
  readonly #before: Manifest;
  readonly #now = { files: new Map<string, string>(), otherSources: new Map<string, string>() };
  readonly #changes: FileChange[] = [];
  readonly #isOtherSource = new Map<string, boolean>();

  /** It checks the folder, and writes nothing yet. `places` are the folders and files that are read. */
  constructor(name: string, sourcePath: string, places: readonly string[]) {
    this.#disk = new OutputDisk(name, places);
    this.#source = realPathOf(sourcePath);
    this.#before = readManifest(name);
    if (this.#before.isDamaged) this.#changes.push({ path: manifestName, kind: 'unreadable' });
  }

  /** Writes all but the edited files, unless forced, and removes the unedited ones that this source no longer makes. */
  write(files: readonly OutputFile[], force: boolean): FileChange[] {
    const targets = new Map(files.map(({ path }) => [path, this.#disk.require(path)]));
    const gone = [...this.#before.files.keys()].filter((path) => !targets.has(path) && this.#disk.targetOf(path));
    const moves = findMoves(
      gone.filter((path) => this.#otherSourceOf(path) === undefined),
      [...targets.keys()].filter((path) => !this.#before.files.has(path)),
    );
    const origins = new Map(Array.from(moves, ([from, to]) => [to, from]));
    for (const file of files) {
      const target = targets.get(file.path) as string;
      this.#attempt(file.path, () => {
        const content = contentOf(file);
        const from = origins.get(file.path) ?? file.path;
        const recorded = moves.size > 0 && !force && this.#carryEdits(from, content, moves, origins);
        this.#put(file.path, target, content, recorded || this.#before.files.get(file.path), force);
      });
    }
    for (const path of gone) this.#attempt(path, () => this.#removeOrKeep(path, moves.get(path), force));
    this.#attempt(manifestName, () => this.#saveManifest({ source: this.#sourceName(), ...this.#now }));
    return this.#changes;
  }

  #put(path: string, target: string, content: string | Buffer, recorded: string | undefined, force: boolean): void {
    const [wanted, present] = [hashOf(path, content), hashAt(target)];
    const differs = present !== undefined && present !== wanted;
    const isEdited = differs && present !== recorded;
    if (isEdited && !force) {
      this.#changes.push({ path, kind: wanted === recorded ? 'kept' : 'outdated' });
      if (recorded) this.#now.files.set(path, recorded);
      return;
    }
    if (present !== wanted) replace(target, content);
    this.#now.files.set(path, wanted);
    const origin = differs && recorded ? this.#otherSourceOf(path) : undefined;
    if (isEdited) this.#changes.push({ path, kind: 'overwritten' });
    else if (origin !== undefined) this.#changes.push({ path, kind: 'replaced', origin });
  }

  /** Moves an edited file and updates its imports. Returns the hash that the unedited file would have after the same move. */
  #carryEdits(
    from: string,
    wanted: string | Buffer,
    moves: ReadonlyMap<string, string>,
    origins: ReadonlyMap<string, string>,
  ): string | undefined {
    const path = moves.get(from) ?? from;
    const [source, target] = [this.#disk.require(from), this.#disk.require(path)];
    const [edited, recorded] = [contentAt(source), this.#before.files.get(from)];
    const isInPlace = isSameFile(source, target);
    if (!edited || !recorded || (!isInPlace && hashAt(target) !== undefined)) return undefined;
    if (hashOf(from, edited) === recorded) return isInPlace ? recorded : undefined;
    const isModule = path.endsWith('.ts');
    if (isModule && !isUtf8(edited)) return undefined;
    const content = isModule ? Buffer.from(withImportsMoved(String(edited), from, moves)) : edited;
    if (isInPlace && content.equals(edited)) return recorded;
    replace(target, content);
    if (!isInPlace) rmSync(source);
    this.#changes.push(from === path ? { path, kind: 'relinked' } : { path, kind: 'moved', origin: from });
    const atOldPlace = isModule ? withImportsMoved(String(wanted), path, origins) : wanted;
    return hashOf(from, atOldPlace) === recorded ? hashOf(path, wanted) : recorded;
  }

  /** Handles a file that is no longer generated. One that stays is remembered, so that each migration reports it. */
  #removeOrKeep(path: string, successor: string | undefined, force: boolean): void {
    const target = this.#disk.require(path);
    const [present, recorded] = [hashAt(target), this.#before.files.get(path) as string];
    if (present === undefined || (successor && isSameFile(target, this.#disk.require(successor)))) return;
    const origin = this.#otherSourceOf(path);
    if (present === recorded && (origin === undefined || force)) {
      rmSync(target);
      this.#changes.push({ path, kind: 'removed' });
      return;
    }
    this.#changes.push(present === recorded ? { path, kind: 'left', origin } : { path, kind: 'unused' });
    this.#now.files.set(path, recorded);
    if (origin !== undefined) this.#now.otherSources.set(path, this.#recordedSourceOf(path) as string);
  }

  #recordedSourceOf(path: string): string | undefined {
    return this.#before.otherSources.get(path) ?? this.#before.source;
  }

  /** The source that a file came from, as a path from here, unless that has gone or is part of this one. */
  #otherSourceOf(path: string): string | undefined {
    const recorded = this.#recordedSourceOf(path);
    if (recorded === undefined) return undefined;
    const place = resolve(this.#disk.root, recorded);
    const isOther = () => existsSync(place) && !isWithin(realPathOf(place), this.#source);
    return cached(this.#isOtherSource, place, isOther) ? relative('.', place) || '.' : undefined;
  }

  #sourceName(): string {
    return relative(this.#disk.root, this.#source).replaceAll(sep, '/');
  }

  #saveManifest(manifest: Manifest): void {
    replace(join(this.#disk.root, manifestName), manifestText(manifest));
  }

  #attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      try {
        // Otherwise the next run would take what this one has written for edits.
        this.#saveManifest({ ...this.#before, files: new Map([...this.#before.files, ...this.#now.files]) });
      } catch {}
      const { code } = error as NodeJS.ErrnoException;
      throw new MigrationError(
        `Cannot write ${join(this.#disk.name, path)} (${code}). Check the folder's permissions and the disk's space, and that no other program has the file open.`,
        false,
      );
    }
  }
}
