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
  if (type === undefined && !format && typeof value === 'number' && value === (value | 0)) return `${value}`;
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

/** A piece of a template: plain text, or an item to fill in. Undefined stands for a lone brace. */
type Part = string | { readonly index: number; readonly width: number; readonly format: string | null } | undefined;

/** The templates of a program are few, but it may also make new ones without end. */
const parsedTemplates = /* @__PURE__ */ new Map<string, readonly Part[]>();
const mostTemplates = 500;

function partsOf(template: string): readonly Part[] {
  const parts: Part[] = [];
  let end = 0;
  for (const { 0: item, 1: index, 2: width = 0, 3: format = null, index: start } of template.matchAll(itemPattern)) {
    parts.push(template.slice(end, start));
    if (index) parts.push({ index: Number(index), width: Number(width), format });
    else parts.push(item[1]);
    end = start + item.length;
  }
  parts.push(template.slice(end));
  if (parsedTemplates.size === mostTemplates) parsedTemplates.clear();
  parsedTemplates.set(template, parts);
  return parts;
}

/** Fills in the `{index,width:format}` items of `String.Format`. Doubled braces stand for themselves. */
export function formatComposite(template: string, values: readonly unknown[]): string {
  checkNotNull(template, 'format');
  let result = '';
  for (const part of parsedTemplates.get(template) ?? partsOf(template)) {
    if (part === undefined) throw new FormatException('Input string was not in a correct format.');
    if (typeof part === 'string') result += part;
    else if (part.index < values.length) {
      const text = formatValue(values[part.index], part.format);
      result += part.width < 0 ? text.padEnd(-part.width) : text.padStart(part.width);
    } else {
      throw new FormatException(
        'Index (zero based) must be greater than or equal to zero and less than the size of the argument list.',
      );
    }
  }
  return result;
}

/** A value as C# prints it, but null stays null. */
export function formatOrNull(value: unknown): string | null {
  return value == null ? null : formatValue(value);
}
