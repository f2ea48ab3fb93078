import Papa from 'papaparse';

export type Cell = string | number | boolean | undefined;

const dialect: Papa.UnparseConfig = {
  newline: '\n',
  // A spreadsheet takes such text for a formula, unless an apostrophe leads. It may split cells at `;` or a tab too.
  escapeFormulae: /^(\s*[=+\-@]|[\t\r])/,
  quotes: (cell) => typeof cell === 'string' && /[;\t]/.test(cell),
};

/** Lines of RFC 4180 CSV. */
export function csvLines(rows: Cell[][]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, dialect)}\n` : '';
}

export function paramCell(value: unknown): Cell {
  return typeof value === 'object' ? JSON.stringify(value) : (value as Cell);
}

/** The headings of parameter columns: their names, or `param.NAME` where another column has that name. */
export function paramHeadings(names: readonly string[], otherColumns: readonly string[]): string[] {
  return names.map((name) => (otherColumns.includes(name) || name.startsWith('param.') ? `param.${name}` : name));
}
