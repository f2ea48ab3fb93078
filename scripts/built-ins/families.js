// Expands the `#for` blocks of a C# declaration file. packages/csharp/api/README.md describes them.

/** The header, which goes on after a line that ends in a comma or in `in`, and then all that is indented under it. */
const block = /^( *)#for (.+?) in\s((?:.*,\n)*.*)\n((?:\n*\1 .*\n)*)/gm;
const item = /(?:"[^"]*"|\((?:"[^"]*"|\([^)]*\)|[^")])*\)|[^,])+/g;
const placeholder = /\$(\w+)|\$\{(\w+)\}/g;
const series = /(\w[\w ]*), \.\.\., ([\w ]+)/g;

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const itemsOf = (list) => list.match(item).map((text) => text.trim());

function rowsOf(list) {
  const [, from, to] = list.match(/^(\d+)\.\.(\d+)$/) ?? [];
  if (from) return range(Number(from), Number(to)).map((number) => [String(number)]);
  return itemsOf(list)
    .map((row) => (row.startsWith('(') ? itemsOf(row.slice(1, -1)) : [row]))
    .map((row) => row.map((value) => value.replace(/^"(.*)"$/, '$1')));
}

function expandBlocks(text, path) {
  return text.replace(block, (_, _indent, nameList, list, body) => {
    const names = itemsOf(nameList);
    const copies = rowsOf(list).map((row) => {
      if (row.length !== names.length) throw new Error(`${path}: give (${row}) one value for each of ${nameList}.`);
      return body.replace(placeholder, (whole, bare, braced) => row[names.indexOf(bare ?? braced)] ?? whole);
    });
    return expandBlocks(copies.join(''), path);
  });
}

function spellSeries(_, first, last) {
  const [from, to] = [first, last].map((term) => Number(term.match(/\d+/)[0]));
  return range(from, to)
    .map((number) => first.replace(/\d+/g, number))
    .join(', ');
}

export function expandFamilies(text, path) {
  const expanded = expandBlocks(text.replaceAll('\r\n', '\n'), path).replace(series, spellSeries);
  const [unknown] = expanded.match(placeholder) ?? [];
  if (unknown) throw new Error(`${path}: no #for above it names ${unknown}. Check its spelling and its indentation.`);
  return expanded;
}
