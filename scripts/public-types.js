// Writes the declarations that users get, which lack the members marked @internal. A package sees its siblings' whole.
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const name of readdirSync('packages')) {
  const record = `dist/${name}/.public.tsbuildinfo`;
  if (changedAt(record) > changedAt(`dist/${name}/.tsbuildinfo`)) continue;
  const options = `--emitDeclarationOnly --stripInternal --noCheck --declarationDir dist/${name} --tsBuildInfoFile ${record}`;
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', `packages/${name}`, ...options.split(' ')], {
    stdio: 'inherit',
  });
}
