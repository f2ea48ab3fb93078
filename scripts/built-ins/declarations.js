// Completes the C# declarations that lie beside the built-in classes. A class gets its schema's properties and an enum
// its members, except those that the file declares itself. What no file mentions is declared whole, in UnityEngine.
import { parse } from '../../dist/csharp/syntax/index.js';
import { propertiesOf, StaticClass } from '../../dist/schema/index.js';
import { SourceFile } from '../../dist/source/index.js';
import { hasOwnSchema } from './recipes.js';

const keywords = { float: 'float', int: 'int', mask: 'int', bool: 'bool', string: 'string' };

const isEnum = (value) =>
  value?.constructor === Object && Object.entries(value).some(([name, number]) => value[number] === name);
const namesOf = (member) => member.declarators?.map(({ name }) => name) ?? member.name;
const exportNameOf = ({ attributes, name }) =>
  attributes.find(({ type }) => type.name === 'JsName')?.arguments[0].expression.value ?? name;

/** Each class and enum under a node, with its full name and what it is at run time. */
function* typesIn(node, holder, prefix) {
  for (const member of node.members) {
    if (member.kind === 'NamespaceDeclaration') yield* typesIn(member, holder, `${prefix}${member.names.join('.')}.`);
    if (member.kind !== 'TypeDeclaration' && member.kind !== 'EnumDeclaration') continue;
    const value = holder?.[exportNameOf(member)];
    yield { node: member, name: prefix + member.name, value };
    yield* typesIn(member, value, `${prefix}${member.name}.`);
  }
}

function read({ path, text }, { exports }) {
  return { path, text, types: [...typesIn(parse(new SourceFile(path, text)).root, exports, '')] };
}

export class Declarations {
  #filesByModule = new Map();
  #types = [];

  constructor(modules) {
    for (const module of modules) {
      const files = module.declarations.map((file) => read(file, module));
      this.#filesByModule.set(module, files);
      this.#types.push(...files.flatMap(({ types }) => types));
    }
    for (const module of modules.slice(1)) this.#declareUnmentioned(module);
  }

  /** The module's files, with what the schemas and the enums add to them. */
  completed(module) {
    return this.#filesByModule.get(module).map(({ path, text, types }) => {
      for (const type of types.toReversed()) {
        const body = text.indexOf('{', type.node.attributes.at(-1)?.end ?? type.node.start) + 1;
        text = text.slice(0, body) + this.#missingMembers(type).join('') + text.slice(body);
      }
      return { path, text };
    });
  }

  #declareUnmentioned(module) {
    const unmentioned = Object.entries(module.exports).filter(
      ([, value]) => (isEnum(value) || hasOwnSchema(value)) && !this.#nameOf(value),
    );
    const baseOf = (type) => {
      const base = Object.getPrototypeOf(type);
      return this.#nameOf(base) ?? unmentioned.find(([, value]) => value === base)?.[0] ?? baseOf(base);
    };
    const headers = unmentioned.map(([name, value]) => {
      if (isEnum(value)) return `public enum ${name} { }`;
      return value.prototype instanceof StaticClass
        ? `public static class ${name} { }`
        : `public sealed class ${name} : ${baseOf(value)} { }`;
    });
    const file = read({ path: 'from-schemas.cs', text: `namespace UnityEngine;\n\n${headers.join('\n')}\n` }, module);
    this.#filesByModule.get(module).push(file);
    this.#types.push(...file.types);
  }

  #missingMembers(type) {
    const { node, name, value } = type;
    const parts = this.#types.filter((each) => each.name === name);
    if (type !== parts[0] || value === undefined) return [];
    const declared = new Set(parts.flatMap((part) => part.node.members.flatMap(namesOf)));
    if (node.kind === 'EnumDeclaration') {
      const members = Object.entries(value).filter(([key, number]) => typeof number === 'number' && !declared.has(key));
      return members.map(([key, number]) => ` ${key} = ${number},`);
    }
    // Another view of a class, such as ITilemap, has only what it declares.
    if (exportNameOf(node) !== node.name) return [];
    const base = this.#types.find((each) => each.node.name === node.baseTypes[0]?.name);
    const inherited = base?.value ? propertiesOf(base.value) : {};
    const own = Object.entries(propertiesOf(value)).filter(([key]) => !(key in inherited));
    const statics = Object.entries(hasOwnSchema(value) ? (value.$schema.statics ?? {}) : {});
    return [...statics.map((entry) => [value, ...entry]), ...own.map((entry) => [value.prototype, ...entry])]
      .filter(([, key, { inCSharp }]) => !declared.has(key) && inCSharp !== 'absent')
      .map((member) => `\n    ${this.#declare(type, ...member)}`);
  }

  /** `holder` has the accessors: the class for a static property, and its prototype for others. */
  #declare(owner, holder, name, property) {
    const limit = property.limit ?? (property.hasNoEffect && 'It is kept, and changes nothing.');
    const attribute = limit ? `[JsStateOnly(${JSON.stringify(limit)})] ` : '';
    const modifier = holder === owner.value ? 'static ' : property.isVirtual ? 'virtual ' : '';
    const isWritable = property.storage === 'handWritten' ? hasSetter(holder, name, owner) : !property.inCSharp;
    const accessors = isWritable ? 'get; set;' : 'get;';
    return `${attribute}public ${modifier}extern ${this.#typeOf(property, owner, name)} ${name} { ${accessors} }`;
  }

  #typeOf({ kind, type, items }, owner, name) {
    const itemTypes = items?.map((item) => this.#typeOf(item, owner, name)).join(', ');
    if (kind === 'list') return `${itemTypes}[]`;
    if (kind === 'event') return `UnityEngine.Events.UnityEvent${itemTypes && `<${itemTypes}>`}`;
    const spelling = keywords[kind] ?? this.#nameOf(type(), owner.name);
    if (spelling) return spelling;
    throw new Error(
      `The type of ${owner.name}.${name} is not in C#. Export it, or declare it in a .cs file beside it.`,
    );
  }

  /** Of several C# types for one value, the one that is nested in `near` wins. */
  #nameOf(value, near) {
    const names = this.#types.filter((type) => type.value === value).map(({ name }) => name);
    return names.find((name) => name.startsWith(`${near}.`)) ?? names[0];
  }
}

function hasSetter(holder, name, owner) {
  if (holder === null)
    throw new Error(`${owner.name}.${name} is marked as hand-written. Give the class its accessors.`);
  const descriptor = Object.getOwnPropertyDescriptor(holder, name);
  return descriptor ? descriptor.set !== undefined : hasSetter(Object.getPrototypeOf(holder), name, owner);
}
