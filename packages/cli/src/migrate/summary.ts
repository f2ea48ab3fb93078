import { join } from 'node:path';
import { type FileChange, type Migration, placeOf } from '#migrate';
import { counted, duration, listed, number } from '../output/format.js';
import { shellArgument } from '../output/shell.js';

const shownFindings = 10;

/** A name in a project must not be able to steer the terminal. */
const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');

export function summaryText(migration: Migration, out: string, ms: number): string {
  const { summary, findings, skipped } = migration.report;
  const made = [`${counted(summary.scripts, 'script')} (${counted(summary.lines, 'line')})`];
  if (summary.scenes + summary.prefabs > 0)
    made.push(counted(summary.scenes, 'scene'), counted(summary.prefabs, 'prefab'));
  const problems = findings.filter(({ severity }) => severity !== 'note');
  const lines = problems
    .slice(0, shownFindings)
    .map((each) => `${placeOf(each)}: ${each.severity}: ${each.message} ${each.remedy}`);
  if (problems.length > shownFindings) lines.push(`... and ${number(problems.length - shownFindings)} more.`);
  if (lines.length > 0) lines.push('');
  lines.push(`Migrated ${made.join(', ')} to ${out} in ${duration(ms)}.`);
  if (summary.complete < summary.scripts) lines.push(`${number(summary.complete)} of the scripts came out complete.`);
  const skippedFiles = skipped.map(({ file }) => file);
  if (skipped.length > 0) lines.push(`Skipped as editor-only: ${listed(skippedFiles, 3)}.`);
  if (findings.length > 0) {
    const counts = [
      counted(summary.errors, 'error'),
      counted(summary.warnings, 'warning'),
      counted(summary.notes, 'note'),
    ];
    lines.push(`${counts.join(', ')}: see ${join(out, 'report.md')}.`);
  }
  return [...lines, ...changeLines(migration.changes), ...nextStep(migration, out)].map(printable).join('\n');
}

/** Edited files are all named, however many there are. */
const changeTexts: Record<FileChange['kind'], (paths: string[], origin?: string) => string> = {
  unreadable: ([path]) =>
    `warning: ${path} could not be read, so files that differ count as edited, and none is removed.`,
  removed: (paths) => `Removed, as nothing is migrated to them any more: ${listed(paths, 50)}.`,
  replaced: (paths, origin) => `warning: Replaced what was migrated from ${origin}: ${listed(paths, 50)}.`,
  left: (paths, origin) =>
    `warning: No longer used, as they were migrated from ${origin}: ${listed(paths, 50)}. To use both sources, migrate a folder that holds both. --force removes them.`,
  overwritten: (paths) => `Overwrote your edits: ${paths.join(', ')}.`,
  moved: ([path], origin) => `Moved your edited ${origin} to ${path}, as its source has moved.`,
  relinked: (paths) => `Changed the imports of files that have moved, in your edited ${paths.join(', ')}.`,
  kept: (paths) => `Kept your edits: ${paths.join(', ')}. --force overwrites them.`,
  outdated: (paths) => `Not updated, as you have edited or made them: ${paths.join(', ')}. --force overwrites them.`,
  unused: (paths) =>
    `warning: Your edits are no longer used, as nothing is migrated to these files any more: ${paths.join(', ')}. Carry the edits over, and delete or rename the files.`,
};

function changeLines(changes: readonly FileChange[]): string[] {
  return Object.entries(changeTexts).flatMap(([kind, textOf]) => {
    const byOrigin = new Map<string | undefined, string[]>();
    for (const { path, origin } of changes.filter((change) => change.kind === kind))
      if (!byOrigin.get(origin)?.push(path)) byOrigin.set(origin, [path]);
    return Array.from(byOrigin, ([origin, paths]) => textOf(paths, origin));
  });
}

function nextStep({ startsByItself, attachable, report }: Migration, out: string): string[] {
  const [[scene], [script]] = [report.scenes, attachable];
  const run = `Next: playerloop run ${shellArgument(out)}`;
  if (startsByItself) return [run];
  if (scene !== undefined) return [`${run} --scene ${shellArgument(scene.replace(/^.*\/|\.unity$/g, ''))}`];
  return script === undefined ? [] : [`${run} --attach ${shellArgument(script)}`];
}
