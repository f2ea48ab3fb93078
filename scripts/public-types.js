// Writes the declarations that users get, which lack the members marked @internal. A package sees its siblings' whole.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const name of readdirSync('packages')) {
  const record = `dist/${name}/.public.tsbuildinfo`;
  if (changedAt(record) > changedAt(`dist/${name}/.tsbuildinfo`)) continue;
  const options = `--emitDeclarationOnly --stripInternal --noCheck --declarationDir dist/${name} --tsBuildInfoFile ${record}`;
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', `packages/${name}`, ...options.split(' ')], {
    stdio: 'inherit',
  });
  for (const path of readdirSync(`dist/${name}`, { recursive: true }))
    if (path.endsWith('.d.ts')) polish(`dist/${name}/${path}`);
}

/** Mends the types that tsc inferred from schemas. */
function polish(path) {
  const text = readFileSync(path, 'utf8');
  const polished = text
    // Users have no workspaces.
    .replaceAll('import("@playerloop/', 'import("#')
    .replace(/^declare const \w+_base:/gm, '/** What the schema of the class gives it. */ $&')
    .replace(/(?<!nothing\.) \*\/(?=\n.*\.NoEffect\b)/g, ' It is kept, and changes nothing. */');
  if (polished !== text) writeFileSync(path, polished);
}
