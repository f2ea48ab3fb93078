// Writes the declarations that users get. They lack a class's members that start with `$`, and whatever is marked
// @internal. A package sees its siblings' whole.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { decode, encode } from '@jridgewell/sourcemap-codec';
import { parseSync } from 'oxc-parser';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const name of readdirSync('packages')) {
  const record = `dist/${name}/.public.tsbuildinfo`;
  if (changedAt(record) > changedAt(`dist/${name}/.tsbuildinfo`)) continue;
  const options = `--emitDeclarationOnly --stripInternal --noCheck --declarationDir dist/${name} --tsBuildInfoFile ${record}`;
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', `packages/${name}`, ...options.split(' ')], {
    stdio: 'inherit',
  });
  for (const path of readdirSync(`dist/${name}`, { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
    removeInternals(`dist/${name}/${path}`);
    polish(`dist/${name}/${path}`);
  }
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

function removeInternals(path) {
  const text = readFileSync(path, 'utf8');
  if (!/^ +[\w ]*\$/m.test(text)) return;
  const { program, comments } = parseSync(path, text);
  const lineAt = (offset) => text.slice(0, offset).split('\n').length - 1;
  const docOf = ({ start }) => comments.find(({ end }) => end <= start && text.slice(end, start).trim() === '');
  const removed = program.body
    .map((node) => node.declaration ?? node)
    .flatMap(({ type, body }) => (type === 'ClassDeclaration' ? body.body : []))
    .filter(({ key, accessibility }) => key?.name?.startsWith('$') && accessibility !== 'private')
    .map((member) => [lineAt((docOf(member) ?? member).start), lineAt(member.end)]);
  const isKept = (_, line) => !removed.some(([first, last]) => line >= first && line <= last);

  // An import that only those members need would make users' compilers read the engine's inner files.
  const code = text.split('\n').filter(isKept).join('\n');
  const words = code.replace(/\/\*\*.*?\*\/|^import .*?;/gms, '').match(/[\w$]+/g);
  for (const { type, specifiers, start, end } of program.body)
    if (type === 'ImportDeclaration' && !specifiers.some(({ local }) => words.includes(local.name)))
      removed.push([lineAt(start), lineAt(end)]);

  const map = JSON.parse(readFileSync(`${path}.map`, 'utf8'));
  writeFileSync(`${path}.map`, JSON.stringify({ ...map, mappings: encode(decode(map.mappings).filter(isKept)) }));
  writeFileSync(path, text.split('\n').filter(isKept).join('\n'));
}
