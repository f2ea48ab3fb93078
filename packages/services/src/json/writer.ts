import { EngineObject, engineOf, type FieldType } from '#facade';
import { shortestFloat } from '#math';
import { callHook, fieldTypesOf, isLeftOut, isList, keysOf, type TypeOfField, writtenValueOf } from './fields.js';
import { InstanceIndex } from './instance-index.js';
import { standInFor } from './spelling.js';

/** Writes JSON as Unity does, which `JSON.stringify` cannot: floats as "1.0", and NaN and Infinity bare. */
export class JsonWriter {
  /** The containers that are being written, outermost first. */
  readonly #open = new Set<object>();

  constructor(private readonly pretty: boolean) {}

  object(value: object, path: string): string {
    const standIn = standInFor(value);
    if (standIn) return this.#members(standIn.fields, Object.keys(standIn.fields), standIn.typeOf, path);
    callHook(value, 'OnBeforeSerialize');
    return this.#members(value, keysOf(value), fieldTypesOf(value), path);
  }

  /** Undefined for what Unity would leave out. */
  #value(value: unknown, type: FieldType | undefined, path: string): string | undefined {
    if (typeof value === 'number' && type === 'f32') return this.#value(shortestFloat(value), 'float', path);
    if (typeof value === 'number') return type === 'float' ? String(value).replace(/^-?\d+$/, '$&.0') : String(value);
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    if (value instanceof EngineObject) {
      if (value.$entity > 0) engineOf(value).service(InstanceIndex).note(value);
      const instanceID = value.$entity === 0 ? 0 : value.$id;
      return this.object({ instanceID }, path);
    }
    if (isList(value) || (Array.isArray(type) && type[1])) {
      const itemType = Array.isArray(type) ? type[0] : undefined;
      const item = (element: unknown, index: number) => this.#value(element, itemType, `${path}[${index}]`) ?? 'null';
      return this.#container(value, '[]', path, () => Array.from(value as Iterable<unknown>, item));
    }
    return isLeftOut(value) ? undefined : this.object(value, path);
  }

  #members(holder: object, keys: readonly string[], typeOf: TypeOfField, path: string): string {
    const member = (key: string) => {
      const text = this.#value(writtenValueOf(holder, key), typeOf(key), `${path}.${key}`);
      return text === undefined ? [] : `${JSON.stringify(key)}:${this.pretty ? ' ' : ''}${text}`;
    };
    return this.#container(holder, '{}', path, () => keys.flatMap(member));
  }

  #container(holder: object, [open, close]: string, path: string, write: () => string[]): string {
    if (this.#open.has(holder)) {
      throw new TypeError(
        `${path} refers back to an object that holds it, which JSON cannot show. Leave it out of static serializedFields.`,
      );
    }
    this.#open.add(holder);
    const parts = write();
    this.#open.delete(holder);
    if (!this.pretty || parts.length === 0) return `${open}${parts.join(',')}${close}`;
    const margin = `\n${'    '.repeat(this.#open.size)}`;
    return `${open}${parts.map((part) => `${margin}    ${part}`).join(',')}${margin}${close}`;
  }
}
