import type { Command } from '../command.js';
import { CommandError, UsageError } from '../errors.js';
import type { Arguments } from '../options/arguments.js';
import { Progress } from '../output/progress.js';
import { note, printJson } from '../output/streams.js';

export const command: Command = {
  usage: ['migrate SOURCE --out DIR [options]'],
  description: `Turns C# scripts into TypeScript, and scenes, prefabs and assets into data. SOURCE is a Unity project,
a folder of .cs files or one file, and is never written to.`,
  flags: {
    out: { value: 'DIR', help: 'The folder to write' },
    force: { help: "Overwrite files in DIR that you have edited, and remove other sources' output" },
    define: { value: 'SYMBOL', help: "A symbol for #if, beside a Windows player's; repeatable" },
    encoding: {
      value: 'NAME',
      help: 'The encoding of files without a byte-order mark, such as windows-1251 (default: UTF-8)',
    },
    float32: { help: 'Round floats after each operation, as IL2CPP does, and not once for each expression' },
    json: { help: 'Print the report as one JSON object' },
  },
  epilogue: `Example:
  playerloop migrate MyGame --out game && playerloop run game --scene Main

What cannot be migrated is listed in DIR/report.md and DIR/report.json, and does not fail the command.
Exit status: 0; 1 if nothing could be migrated, or an edited file has missed an update or is no longer used;
2 for wrong usage.`,
  execute,
};

function definesOf(args: Arguments): string[] {
  const symbols = args.all('define').flatMap((list) => list.split(/[,;]/));
  const wrong = symbols.find((symbol) => !/^[\p{L}_][\p{L}\d_]*$/u.test(symbol));
  if (wrong !== undefined) throw new UsageError(`--define ${wrong}: a symbol is a plain name, such as DEBUG.`);
  return symbols;
}

async function execute(args: Arguments): Promise<number> {
  const [source, extra] = args.positionals;
  const out = args.text('out');
  const example = 'as in "playerloop migrate MyGame --out game"';
  if (source === undefined || extra !== undefined)
    throw new UsageError(`Name one project, folder or file, ${example}.`);
  if (out === undefined) throw new UsageError(`Name the folder to write with --out, ${example}.`);
  const options = {
    force: args.has('force'),
    float32: args.has('float32'),
    defines: definesOf(args),
    encoding: args.text('encoding'),
  };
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
    const migration = migrate(source, out, { ...options, onProgress });
    progress.finish();
    if (args.has('json')) printJson(migration.report);
    note(summaryText(migration, out, performance.now() - started));
    const { scripts, summary } = migration.report;
    const isEmpty = scripts.length + summary.scenes + summary.prefabs === 0 && summary.errors > 0;
    return Number(isEmpty || migration.changes.some(({ kind }) => kind === 'outdated' || kind === 'unused'));
  } catch (error) {
    progress.finish();
    throw error instanceof MigrationError ? new (error.isUsage ? UsageError : CommandError)(error.message) : error;
  }
}
