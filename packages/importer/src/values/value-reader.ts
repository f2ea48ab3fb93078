import type { Problem } from '#source';
import type { Json, Properties } from '../data.js';
import { type Place, warning } from '../findings.js';
import type { ObjectFile } from '../objects/object-file.js';
import type { FieldType, ScriptClass } from '../script-types.js';
import type { Session } from '../session.js';
import {
  fieldsOf,
  fileIdOf,
  firstOf,
  flagOf,
  isMapping,
  type Mapping,
  mappingOf,
  mappingsOf,
  textOf,
  type Value,
  WrongValue,
  wholeOf,
} from '../yaml/values.js';
import { listenersOf } from './listeners.js';
import { readProperties } from './properties.js';
import { doubleOf, floatOf, floatsOf, integerOf, itemsOf } from './scalars.js';
import { builtInValueOf, isBuiltInValue } from './structs.js';

/** The kinds for which an empty text is no value. */
const numericKinds = new Set(['bool', 'char', 'float', 'double', 'integer']);

/** Turns the values of one component or asset into data, by their C# types. */
export class ValueReader {
  /** The property being read, for findings. */
  #property = '';

  /** `describe` is called only for a finding. */
  constructor(
    readonly session: Session,
    readonly file: ObjectFile,
    readonly describe: () => Place,
  ) {}

  /** The message goes on from the property's name. */
  report(problem: Problem, property = this.#property): void {
    this.session.findings.add(this.describe(), { ...problem, message: `"${property}" ${problem.message}` });
  }

  warn(code: string, message: string, remedy: string, property?: string): void {
    this.report(warning(code, message, remedy), property);
  }

  /** Reads a property, or a part of the one at hand. Undefined, with a finding, if `read` throws `WrongValue`. */
  within<T>(name: string, read: () => T): T | undefined {
    const outer = this.#property;
    this.#property = outer && name ? `${outer}.${name}` : outer || name;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof WrongValue)) throw error;
      const message = `has a saved value that does not fit its type: ${error.message}.`;
      this.warn('wrong-value', message, 'Set it again in Unity, and save.');
      return undefined;
    } finally {
      this.#property = outer;
    }
  }

  /** Undefined if the value does not fit the type, which leaves the field as its initializer set it. */
  read(value: Value | undefined, type: FieldType): Json | undefined {
    return value === undefined ? undefined : this.within('', () => this.#convert(value, type));
  }

  /** `typeName` is the class that the field has. */
  reference(value: Value | undefined, typeName: string): Json {
    return this.session.references.resolve(value, typeName, this);
  }

  /** The `[SerializeReference]` objects under a script's key `references`, by id. */
  managedObjects(references: Value | undefined): Properties {
    const table = mappingOf(references);
    const entries = table.RefIds
      ? mappingsOf(table.RefIds).map((entry) => [textOf(entry.rid), entry] as const)
      : Object.keys(table).map((key) => [String(Number.parseInt(key, 16)), mappingOf(table[key])] as const);
    const objects = entries.map(([id, { type, data }]) => {
      const { ns, class: name } = mappingOf(type);
      if (textOf(name) === '' || name === 'Terminus') return [id, undefined];
      const fullName = [textOf(ns), textOf(name)].filter(Boolean).join('.');
      const found = this.session.scripts.classNamed(fullName);
      if (found?.kind === 'data' && !found.isAbstract) return [id, this.#object(mappingOf(data), found)];
      this.warn('missing-script', `holds a ${fullName}, and no script declares that.`, 'Migrate its source too.');
      return [id, undefined];
    });
    return Object.fromEntries(objects);
  }

  #convert(value: Value, type: FieldType): Json | undefined {
    switch (type.kind) {
      case 'bool':
        return flagOf(value);
      case 'string':
        if (typeof value !== 'string') throw new WrongValue(value);
        return value;
      case 'char':
        return String.fromCharCode(wholeOf(value));
      case 'float':
        return floatOf(value);
      case 'double':
        return doubleOf(value);
      case 'integer':
        return integerOf(value, type);
      case 'builtIn':
        return this.#builtIn(value, type.name);
      case 'reference':
        if (value !== '' && value !== '0' && mappingOf(value).fileID === undefined) throw new WrongValue(value);
        return this.reference(value, type.name);
      case 'array':
        return this.#items(value, type.element);
      case 'list':
        this.session.classes.builtIn('List', 'dotnet');
        return { $List: this.#items(value, type.element) };
      case 'object':
        return this.#object(fieldsOf(value), type.class);
      case 'event':
        return {
          ...this.#object(fieldsOf(value), type.class),
          $listeners: listenersOf(value, type.parameterTypes, this),
        };
      case 'managed':
        return { $object: this.#managedId(value) };
    }
  }

  /** A type that is not the user's. Unity has saved a value for it, so it is either imported or reported. */
  #builtIn(value: Value, name: string): Json | undefined {
    if (isBuiltInValue(name)) return builtInValueOf(name, value);
    const { recipes, classes } = this.session;
    const recipe = recipes.ofValue(name);
    if (recipe) {
      // Some of a particle system's curves were plain numbers once.
      const fields =
        name.endsWith('MinMaxCurve') && typeof value === 'string' ? { scalar: value || '0' } : fieldsOf(value);
      return { $type: classes.nameOf(recipe.class), ...readProperties(recipe, fields, this) };
    }
    const isNull = value === '' || (mappingOf(value).fileID !== undefined && fileIdOf(value) === '0');
    const message = `has a saved value, which is left out, as playerloop does not import the type ${name}.`;
    if (!isNull) this.warn('unsupported-value', message, 'Set it from the script, if it is needed.');
    return undefined;
  }

  #managedId(value: Value): string {
    const id = textOf(isMapping(value) ? (value.rid ?? value.id) : value);
    if (value !== '' && !/^-?\d+$/.test(id)) throw new WrongValue(value);
    return id;
  }

  /** An item that is new, or that does not fit, is its type's default. */
  #items(value: Value, element: FieldType): Json {
    const blank = numericKinds.has(element.kind) ? '0' : '';
    const items = itemsOf(value, element).map(
      (item) => this.read(item || blank, element) ?? this.#convert(blank, element) ?? null,
    );
    return element.kind === 'float' ? floatsOf(items) : items;
  }

  #object(fields: Mapping, type: ScriptClass): Properties {
    const values = type
      .fields()
      .map(({ name, keys, type }) => [name, this.within(name, () => this.read(firstOf(fields, keys), type))]);
    return { $type: this.session.classes.nameOf(type), ...Object.fromEntries(values) };
  }
}
