// Writes docs/supported-api.md from the declarations in packages/csharp/api. With --check, only compares. Build first.

import { readFileSync, writeFileSync } from 'node:fs';
import { groups } from 'd3-array';
import { attributeOf, bind, derivesFrom, withNestedTypes } from '../dist/csharp/semantics/index.js';

const page = new URL('../docs/supported-api.md', import.meta.url);
const modules = {
  playerloop: 'playerloop',
  components: 'playerloop/components',
  physics: 'playerloop/physics',
  dotnet: 'playerloop/dotnet',
};

const compilation = bind([]);
const attributeClass = compilation.findType('System.Attribute');
const textOf = (symbol, attribute) => attributeOf(symbol, attribute)?.arguments[0];
const nameOf = (type) => type.fullName.slice(type.namespace.length).replace(/^\./, '');
const code = (names) => [...new Set(names)].map((name) => `\`${name}\``).join(', ');
const cell = (text) => text.replaceAll('|', '\\|').replaceAll('<', '&lt;');

const groupBy = (items, keyOf) => groups(items, keyOf).filter(([key]) => key !== undefined);
const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Types that differ only in arity share a row. */
function row([name, types]) {
  const members = types
    .flatMap((type) => type.members)
    .filter((member) => /^[A-Za-z]\w*$/.test(member.name) && !member.name.startsWith('op_'));
  const present = [
    ...new Set(members.filter((member) => !textOf(member, 'JsUnsupported')).map((member) => member.name)),
  ];
  const notes = (attribute, prefix) =>
    groupBy(members, (member) => textOf(member, attribute)).map(
      ([text, some]) => `${prefix}${code(some.map((member) => member.name))}: ${text}`,
    );
  const limits = [
    textOf(types[0], 'JsStateOnly') ?? [],
    notes('JsStateOnly', ''),
    notes('JsUnsupported', 'No '),
  ].flat();
  return [`\`${name}\``, present.sort().join(', '), cell(limits.join(' '))];
}

function section([folder, module]) {
  const own = withNestedTypes(compilation.apiTypes).filter(
    (type) => type.module === folder && !derivesFrom(type, attributeClass),
  );
  const sorted = own.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : Number(nameOf(a) > nameOf(b))));
  const present = sorted.filter((type) => !textOf(type, 'JsUnsupported') && type.kind !== 'delegate');
  const absent = groupBy(sorted, (type) => textOf(type, 'JsUnsupported'));
  const enums = present.filter(({ kind }) => kind === 'enum');
  const others = present.filter(({ kind }) => kind !== 'enum');
  const remedies = absent.map(([remedy, types]) => [code(types.map(nameOf)), cell(remedy)]);
  return [
    `## \`${module}\``,
    table(['type', 'members', 'limits'], groupBy(others, nameOf).map(row)),
    `Enums: ${code(enums.map(nameOf))}.`,
    ...(remedies.length > 0 ? [table(['not supported', 'remedy'], remedies)] : []),
  ].join('\n\n');
}

const text = `# Supported API

What migrated C# can call. Anything else is listed in the migration's report. A row has the type's own members, without
its constructors, indexers, operators and inherited members. \`node scripts/support-table.js\` writes this page from
[the declarations](../packages/csharp/api/README.md), which have each overload, and from the components' schemas. The
column of limits also lists the members that are only kept, or that do nothing.

${Object.entries(modules).map(section).join('\n\n')}
`;

if (!process.argv.includes('--check')) writeFileSync(page, text);
else if (readFileSync(page, 'utf8') !== text) {
  console.error('docs/supported-api.md differs from the declarations. Run: npm run api');
  process.exitCode = 1;
}
