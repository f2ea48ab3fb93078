// Records what each of test/csharp/programs prints under .NET. Arguments keep the programs whose names contain one.
// Needs a .NET SDK, on PATH or in DOTNET_ROOT. It uses no network.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { programs } from '../test/csharp/programs/catalog.js';

const executable = process.platform === 'win32' ? 'dotnet.exe' : 'dotnet';
const found = [process.env.DOTNET_ROOT, ...(process.env.PATH ?? '').split(delimiter)]
  .filter(Boolean)
  .map((folder) => join(folder, executable))
  .find(existsSync);
if (!found) {
  console.error('No .NET SDK was found. Put dotnet on PATH, or set DOTNET_ROOT to its folder.');
  process.exit(1);
}
const dotnet = realpathSync(found);

/** The highest version in a folder of the SDK. */
function newest(...folder) {
  const path = join(dirname(dotnet), ...folder);
  const versions = readdirSync(path).filter((name) => /^\d/.test(name));
  return join(path, versions.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0]);
}

function run(args, input) {
  const env = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };
  const { status } = spawnSync(dotnet, args, { env, input, stdio: ['pipe', 'inherit', 'inherit'] });
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

const roslyn = join(newest('sdk'), 'Roslyn', 'bincore');
const pack = join(newest('packs', 'Microsoft.NETCore.App.Ref'), 'ref');
const references = join(pack, readdirSync(pack)[0]);
const scratch = mkdtempSync(join(tmpdir(), 'playerloop-record-'));
const recorder = join(scratch, 'recorder.dll');

const compilerLibraries = ['Microsoft.CodeAnalysis.dll', 'Microsoft.CodeAnalysis.CSharp.dll'];
for (const name of compilerLibraries) copyFileSync(join(roslyn, name), join(scratch, name));
copyFileSync(join(roslyn, 'csc.runtimeconfig.json'), join(scratch, 'recorder.runtimeconfig.json'));
const libraries = [
  ...compilerLibraries.map((name) => join(scratch, name)),
  ...readdirSync(references)
    .filter((name) => name.endsWith('.dll'))
    .map((name) => join(references, name)),
];
writeFileSync(join(scratch, 'libraries.rsp'), libraries.map((path) => `-r:"${path}"`).join('\n'));

const wanted = process.argv.slice(2);
const chosen = programs.filter(({ name }) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
const source = fileURLToPath(new URL('record-programs.cs', import.meta.url));
if (run([join(roslyn, 'csc.dll'), '-nologo', `-out:${recorder}`, `@${join(scratch, 'libraries.rsp')}`, source])) {
  run([recorder, references], JSON.stringify(chosen));
}
rmSync(scratch, { recursive: true });
