import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { CommandError, UsageError } from '../errors.js';
import { Progress } from '../output/progress.js';
import { note, printJson } from '../output/streams.js';

const epilogue = `
Example:
  playerloop migrate MyGame --out game && playerloop run game --scene Main

What cannot be migrated is listed in DIR/report.md and DIR/report.json, and does not fail the command.
Exit status: 0; 1 if nothing could be migrated, or an edited file has missed an update or is no longer used;
2 for wrong usage.`;

export const command = new Command('migrate')
  .description('Turns C# scripts into TypeScript, and scenes, prefabs and assets into data.')
  .argument('<SOURCE>', 'A Unity project, a folder of .cs files or one file; it is never written to')
  .requiredOption('--out <DIR>', 'The folder to write')
  .option('--force', "Overwrite files in DIR that you have edited, and remove other sources' output")
  .option('--define <SYMBOL>', "A symbol for #if, beside a Windows player's; repeatable", collectSymbols)
  .option('--encoding <NAME>', 'The encoding of files without a byte-order mark, such as windows-1251 (default: UTF-8)')
  .option('--float32', 'Round floats after each operation, as IL2CPP does, and not once for each expression')
  .option('--json', 'Print the report as one JSON object')
  .addHelpText('after', epilogue);

function collectSymbols(list: string, earlier: string[] = []): string[] {
  const symbols = list.split(/[,;]/);
  if (symbols.every((symbol) => /^[\p{L}_][\p{L}\d_]*$/u.test(symbol))) return [...earlier, ...symbols];
  throw new InvalidArgumentError('A symbol is a plain name, such as DEBUG.');
}

export async function execute(): Promise<number> {
  const [source] = command.args;
  const { out, define: defines, json, ...options } = command.opts();
  const started = performance.now();
  const [{ migrate, MigrationError }, { summaryText }] = await Promise.all([
    import('#migrate'),
    import('./summary.js'),
  ]);
  const progress = new Progress(100, '%');
  let shown = -1;
  const onProgress = (fraction: number, stage: string) => {
    const percent = Math.floor(fraction * 100);
    if (percent > shown) progress.draw(percent, stage);
    shown = percent;
  };
  try {
    const migration = await migrate(source, out, { ...options, defines, onProgress });
    progress.finish();
    if (json) printJson(migration.report);
    note(summaryText(migration, out, performance.now() - started));
    const { scripts, summary } = migration.report;
    const isEmpty = scripts.length + summary.scenes + summary.prefabs === 0 && summary.errors > 0;
    return Number(isEmpty || migration.changes.some(({ kind }) => kind === 'outdated' || kind === 'unused'));
  } catch (error) {
    progress.finish();
    throw error instanceof MigrationError ? new (error.isUsage ? UsageError : CommandError)(error.message) : error;
  }
}
