import { basename, resolve } from 'node:path';
import { importProject, playerDefines } from '#importer';
import type { Diagnostic, Severity } from '#source';
import { BoundScriptTypes } from './bound-script-types.js';
import { compileScripts } from './compile-scripts.js';
import { isInEditorFolder } from './editor-code.js';
import { encodingNamed } from './encoding-names.js';
import { attachableScripts, entryModule, mainOf } from './entry-module.js';
import { MigrationError } from './errors.js';
import { type FileChange, OutputFolder } from './output-folder.js';
import { packageFiles } from './package-files.js';
import { readScripts } from './read-scripts.js';
import { type Report, reportFiles, sortFindings } from './report.js';
import { findSource } from './source-tree.js';

export interface MigrationOptions {
  /** Overwrite files that the user has edited. */
  readonly force?: boolean;
  /** Symbols for `#if`, beside a player's. */
  readonly defines?: readonly string[];
  readonly float32?: boolean;
  /** That of files without a byte-order mark: a name or a code page's number. UTF-8 by default. */
  readonly encoding?: string;
  /** Told the share of the work that is done, and what is going on. */
  readonly onProgress?: (fraction: number, stage: string) => void;
}

export interface Migration {
  readonly report: Report;
  readonly changes: readonly FileChange[];
  /** Whether a run starts a scene or a `Main` unasked. */
  readonly startsByItself: boolean;
  /** The full names of the scripts that `--attach` takes. */
  readonly attachable: readonly string[];
}

/** Throws `MigrationError` if it cannot start or write. Anything wrong in the source's files is only reported. */
export async function migrate(sourcePath: string, outPath: string, options: MigrationOptions = {}): Promise<Migration> {
  const { force = false, float32 = false, onProgress } = options;
  const stage = (name: string, from: number, to: number) => (fraction: number) =>
    onProgress?.(from + fraction * (to - from), name);
  const source = { ...findSource(sourcePath), encoding: encodingNamed(options.encoding ?? 'utf-8') };
  if (!source.paths.some((path) => /\.(cs|unity|prefab)$/i.test(path)))
    throw new MigrationError(
      `${sourcePath} has no C# files, scenes or prefabs. Name a Unity project, or a folder of .cs files.`,
    );
  const out = new OutputFolder(outPath, sourcePath, source.places);

  const { defines, findings: aboutDefines } = playerDefines(source, options.defines ?? []);
  const scripts = readScripts(source, defines, stage('reading scripts', 0, 0.2));
  const compiled = compileScripts(scripts.trees, { float32 }, stage('translating', 0.2, 0.8));
  const imported = await importProject({
    source: { ...source, paths: source.paths.filter((path) => !isInEditorFolder(path) || /\.cs(\.meta)?$/.test(path)) },
    scripts: new BoundScriptTypes(compiled.compilation, compiled.names),
    physics: compiled.physics,
    onProgress: stage('importing scenes', 0.8, 0.98),
  });

  const findings = sortFindings(
    [source.findings, aboutDefines, scripts.findings, compiled.findings, imported.findings].flat(),
  );
  const errors = countErrorsByFile(findings);
  const count = (severity: Severity) => findings.filter((each) => each.severity === severity).length;
  const report: Report = {
    format: 'playerloop-migration-report',
    version: 1,
    summary: {
      scripts: scripts.trees.length + scripts.refused,
      complete: scripts.trees.filter(({ file }) => !errors.has(file.path)).length,
      lines: scripts.trees.reduce((sum, { file }) => sum + file.position(file.text.length - 1).line, 0),
      scenes: imported.scenes.length,
      prefabs: imported.prefabCount,
      errors: count('error'),
      warnings: count('warning'),
      notes: count('note'),
    },
    findings,
    skipped: scripts.skipped,
    scripts: compiled.files.map(({ source, path }) => ({
      file: source,
      output: path,
      errors: errors.get(source) ?? 0,
    })),
    scenes: imported.scenes,
  };

  onProgress?.(0.98, 'writing');
  const entry = { path: 'main.ts', text: entryModule(compiled, imported) };
  const files = [
    ...compiled.files,
    ...imported.files,
    entry,
    ...packageFiles(basename(resolve(outPath))),
    ...reportFiles(report),
  ];
  const changes = out.write(files, force);
  return {
    report,
    changes,
    startsByItself: imported.startScene !== undefined || mainOf(compiled, imported) !== undefined,
    attachable: attachableScripts(compiled).map(({ fullName }) => fullName),
  };
}

function countErrorsByFile(findings: readonly Diagnostic[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { severity, file } of findings) if (severity === 'error') counts.set(file, (counts.get(file) ?? 0) + 1);
  return counts;
}
