/** A number for reading: three significant digits, but never fewer than its whole part has. */
export function number(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e12)) return value.toExponential(2);
  if (size < 100) return String(Number(value.toPrecision(3)));
  // toLocaleString would load ICU's data, which takes longer than a small run.
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 frame`, `1,200 frames` */
export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${number(ms)} ms`;
  if (ms < 120_000) return `${number(ms / 1000)} s`;
  return ms < 7_200_000 ? `${number(ms / 60_000)} min` : `${number(ms / 3_600_000)} h`;
}

export function megabytes(bytes: number): string {
  return `${number(bytes / 1e6)} MB`;
}

export function bytes(count: number): string {
  if (count < 1000) return `${number(count)} B`;
  return count < 1e6 ? `${number(count / 1000)} kB` : megabytes(count);
}

/** `a, b, c and 4 more` */
export function listed(items: readonly string[], most = 12): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** Aligned columns: the first to the left, the others to the right. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
