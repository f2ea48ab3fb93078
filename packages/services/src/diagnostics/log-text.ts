import { textOf } from '#facade';

/** Fills in .NET's `{index,width:format}` items. Doubled braces stand for themselves. */
export function formatText(template: string, values: readonly unknown[]): string {
  return template.replace(/\{\{|\}\}|\{(\d+)(?:, *(-?\d+))?(?::([^}]*))?\}/g, (item, index, width = 0, format) => {
    if (index === undefined) return item[0];
    if (index >= values.length) {
      throw new RangeError(
        `The format "${template}" has ${item} but ${values.length} values. Pass one for each index.`,
      );
    }
    const value = values[Number(index)] ?? '';
    if (typeof value === 'boolean') return pad(value ? 'True' : 'False', Number(width));
    const text = typeof value === 'number' && format ? formatNumber(value, format) : textOf(value, format);
    return pad(text, Number(width));
  });
}

function pad(text: string, width: number): string {
  return width < 0 ? text.padEnd(-width) : text.padStart(width);
}

/** Knows F, N, D and patterns such as "0.0#". Any other format gives the plain number. */
function formatNumber(value: number, format: string): string {
  const [, letter, digits] = /^([FND])(\d?)$/.exec(format.toUpperCase()) ?? [];
  const standard = letter === 'D' ? '0'.repeat(Number(digits) || 1) : `0.${'0'.repeat(Number(digits || 2))}`;
  const [, whole, zeros = '', optional = ''] =
    /^(0{1,9})(?:\.(0{0,9})(#{0,9}))?$/.exec(letter ? standard : format) ?? [];
  if (!whole || !Number.isFinite(value)) return String(value);
  return value.toLocaleString('en-US', {
    useGrouping: letter === 'N',
    minimumIntegerDigits: whole.length,
    minimumFractionDigits: zeros.length,
    maximumFractionDigits: zeros.length + optional.length,
  });
}
