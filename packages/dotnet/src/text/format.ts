import { checkNotNull } from '../checks.js';
import { FormatException } from '../exceptions.js';
import { nameOfType, nameOfValue } from '../language/type-descriptions.js';
import {
  CompositeType,
  hiddenTypes,
  isDefinedEnum,
  isEnumType,
  Types,
  type TypeToken,
} from '../language/type-token.js';
import { formatEnum } from './enum-format.js';
import { formatDecimal, formatDouble, formatFloat, formatInteger } from './number-format.js';

/**
 * Prints any value as C# does, and null as nothing. `type` tells a float or an enum from other numbers. With a format,
 * even a null one, an object's `ToStringFormatted` comes first, which is `IFormattable`'s method.
 */
export function formatValue(value: unknown, format?: string | null, type?: TypeToken): string {
  if (value == null) return '';
  if (type instanceof CompositeType) return type.composition.format(value as never, format);
  switch (typeof value) {
    case 'string':
      return value;
    case 'boolean':
      return value ? 'True' : 'False';
    case 'bigint':
      return isEnumType(type) ? formatEnum(value, type, format) : formatInteger(value, format, 64);
    case 'number':
      return formatNumber(value, format, type);
    case 'function':
      return hiddenTypes.has(value) ? nameOfValue(value) : nameOfType(value as TypeToken);
    default:
      return formatObject(value as object, format);
  }
}

function formatNumber(value: number, format: string | null | undefined, type: unknown): string {
  if (type === Types.float) return formatFloat(value, format);
  if (type === Types.decimal) return formatDecimal(value, format);
  if (isEnumType(type)) return formatEnum(value, type, format);
  if (type === Types.double || !Number.isSafeInteger(value)) return formatDouble(value, format);
  return formatInteger(value, format, type === Types.sbyte ? 8 : type === Types.short ? 16 : 32);
}

function formatObject(value: object, format: string | null | undefined): string {
  const type = hiddenTypes.get(value);
  if (type instanceof CompositeType) return formatValue(value, format, type);
  const { ToStringFormatted, ToString } = value as Record<string, unknown>;
  if (format !== undefined && typeof ToStringFormatted === 'function')
    return ToStringFormatted.call(value, format, null) ?? '';
  if (typeof ToString === 'function') return ToString.call(value, format ?? undefined) ?? '';
  if (Array.isArray(value)) return nameOfValue(value);
  if (Symbol.hasInstance in value) return nameOfType(value as TypeToken);
  if (value.toString && value.toString !== Object.prototype.toString) return String(value);
  if (value.constructor && value.constructor !== Object) return nameOfValue(value);
  return Object.keys(value).length > 0 || isDefinedEnum(value) ? nameOfType(value as TypeToken) : 'System.Object';
}

const itemPattern = /\{\{|\}\}|\{(\d+) *(?:, *(-?\d+) *)?(?::([^{}]*))?\}|[{}]/g;

/** Fills in the `{index,width:format}` items of `String.Format`. Doubled braces stand for themselves. */
export function formatComposite(template: string, values: readonly unknown[]): string {
  checkNotNull(template, 'format');
  return template.replace(itemPattern, (item, index, width = 0, format) => {
    if (item.length === 1) throw new FormatException('Input string was not in a correct format.');
    if (index === undefined) return item[0];
    if (index >= values.length) {
      throw new FormatException(
        'Index (zero based) must be greater than or equal to zero and less than the size of the argument list.',
      );
    }
    const text = formatValue(values[Number(index)], format ?? null);
    return width < 0 ? text.padEnd(-width) : text.padStart(width);
  });
}

/** A value as C# prints it, but null stays null. */
export function formatOrNull(value: unknown): string | null {
  return value == null ? null : formatValue(value);
}
