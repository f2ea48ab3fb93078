/* Implements the importer's `ScriptTypes` with the C# compiler's symbols. */
import {
  attributeOf,
  baseTypeOf,
  type Compilation,
  type Emitter,
  elementOf,
  type FieldSymbol,
  integerFormats,
  isKindOf,
  isSerializedMember,
  isSerializedPlace,
  keywordOf,
  type MemberSymbol,
  type NamedType,
  type PropertySymbol,
  storageKeyword,
  type Type,
  type TypeSymbol,
  typeIn,
  typeName,
  withNestedTypes,
} from '#csharp';
import type { BuiltInClass, FieldType, ImportableClass, ScriptClass, ScriptTypes, SerializedField } from '#importer';
import { fullNameOf, typeNamed } from './type-names.js';

/** Where the emitter has put things. */
export interface Names {
  classOf(type: TypeSymbol): ImportableClass;
  nameOf(member: MemberSymbol): string;
  typeArgumentsModule: Emitter['typeArgumentsModule'];
}

/** The type, and then its bases. */
function lineageOf(type: NamedType): NamedType[] {
  const base = baseTypeOf(type);
  return base ? [type, ...lineageOf(base)] : [type];
}

const simpleName = (type: Type) => (type.kind === 'named' ? type.symbol.name : '');

export class BoundScriptTypes implements ScriptTypes {
  readonly #names: Names;
  readonly #compilation: Compilation;
  readonly #byFile = new Map<string, TypeSymbol[]>();
  readonly #builtIn = new Map<string, TypeSymbol>();
  readonly #classes = new Map<string, ScriptClass>();
  readonly #types = new Map<ImportableClass, NamedType>();

  constructor(compilation: Compilation, names: Names) {
    this.#names = names;
    this.#compilation = compilation;
    for (const type of withNestedTypes(compilation.types)) {
      if (type.container || !isKindOf(type, 'UnityEngine.Object')) continue;
      for (const { file } of type.declarations)
        this.#byFile.set(file.path, [...(this.#byFile.get(file.path) ?? []), type]);
    }
    for (const type of compilation.apiTypes)
      if (isKindOf(type, 'UnityEngine.Object')) this.#builtIn.set(type.name, type);
  }

  /** The class that is named like the file, or else its first that can be made. */
  classOfFile(path: string): ScriptClass | undefined {
    const types = this.#byFile.get(path)?.filter(({ typeParameters }) => typeParameters.length === 0) ?? [];
    const type =
      types.find(({ name }) => `/${path}`.endsWith(`/${name}.cs`)) ?? types.find(({ isAbstract }) => !isAbstract);
    return type && this.#classOf(type.type);
  }

  classNamed(name: string): ScriptClass | undefined {
    const type = typeNamed(name, this.#compilation);
    return type && !type.symbol.module ? this.#classOf(type) : undefined;
  }

  typeArgumentsModule(classes: ReadonlyMap<string, ImportableClass>): { path: string; text: string } | undefined {
    const saved = [...classes].flatMap(([name, each]) => {
      const type = this.#types.get(each);
      return type ? { name, type, isBlank: this.#blankFieldsOf(type) !== undefined } : [];
    });
    return this.#names.typeArgumentsModule(saved);
  }

  builtInNamed(name: string): BuiltInClass | undefined {
    const type = this.#builtIn.get(name);
    if (!type) return undefined;
    const limit = attributeOf(type, 'JsStateOnly')?.arguments[0] as string | undefined;
    return {
      limit,
      lineage: lineageOf(type.type).map(simpleName),
      methodFor: (method, parameterTypes) => this.#methodFor(type.type, method, parameterTypes),
    };
  }

  #classOf(type: NamedType): ScriptClass {
    const name = fullNameOf(type);
    const known = this.#classes.get(name);
    if (known) return known;
    const { symbol } = type;
    let fields: SerializedField[] | undefined;
    const made: ScriptClass = {
      ...this.#names.classOf(symbol),
      ...(!symbol.module && { name }),
      kind: isKindOf(symbol, 'UnityEngine.Component')
        ? 'component'
        : isKindOf(symbol, 'UnityEngine.Object')
          ? 'asset'
          : 'data',
      isAbstract: symbol.isAbstract,
      lineage: lineageOf(type).map(simpleName),
      builtInBases: lineageOf(type).flatMap((each) => (each.symbol.module ? each.symbol.name : [])),
      blankFields: this.#blankFieldsOf(type),
      fields: () => {
        fields ??= this.#fieldsOf(type);
        return fields;
      },
      methodFor: (name, parameterTypes) => this.#methodFor(type, name, parameterTypes),
    };
    this.#classes.set(name, made);
    this.#types.set(made, type);
    return made;
  }

  #blankFieldsOf(type: NamedType): ScriptClass['blankFields'] {
    const { symbol } = type;
    const isPlain = (member: MemberSymbol) => member.kind === 'method' && member.parameters.length === 0;
    if (
      isKindOf(symbol, 'UnityEngine.Events.UnityEventBase') ||
      symbol.kind === 'struct' ||
      symbol.membersNamed('.ctor').some(isPlain)
    )
      return undefined;
    const isStored = (member: MemberSymbol) =>
      !member.module && !member.isStatic && (member.kind === 'field' || (member.kind === 'property' && member.isAuto));
    const blank = (held: Type) => (storageKeyword(held) ? 0 : keywordOf(held) === 'bool' ? false : null);
    const entries = lineageOf(type).flatMap((owner) =>
      owner.symbol.members
        .filter(isStored)
        .map((member) => [this.#names.nameOf(member), blank(typeIn(owner, member.type))]),
    );
    return Object.fromEntries(entries);
  }

  #fieldsOf(type: NamedType): SerializedField[] {
    const owners = lineageOf(type).filter(({ symbol }) => !symbol.module);
    return owners.reverse().flatMap((owner) =>
      owner.symbol.members.filter(isSerializedPlace).flatMap((member) => {
        const fieldType = this.#fieldType(
          typeIn(owner, member.type),
          attributeOf(member, 'SerializeReference') !== undefined,
        );
        // What Unity saves of a type that we do not know is reported, if a file has it.
        const isSaved = fieldType && (isSerializedMember(member) || holdsBuiltIn(fieldType));
        return isSaved ? [{ keys: keysOf(member), name: this.#names.nameOf(member), type: fieldType }] : [];
      }),
    );
  }

  #fieldType(type: Type, isManaged: boolean): FieldType | undefined {
    const item = elementOf(type);
    if (item) {
      const element = elementOf(item) ? undefined : this.#fieldType(item, isManaged);
      return element && { kind: type.kind === 'array' ? 'array' : 'list', element };
    }
    if (type.kind === 'unknown') return isManaged ? { kind: 'managed' } : { kind: 'builtIn', name: typeName(type) };
    if (type.kind !== 'named') return isManaged ? { kind: 'managed' } : undefined;
    const { symbol } = type;
    const keyword = storageKeyword(type) ?? symbol.keyword;
    if (keyword === 'bool' || keyword === 'char' || keyword === 'string' || keyword === 'float' || keyword === 'double')
      return { kind: keyword };
    const format = keyword && integerFormats[keyword];
    if (format) return { kind: 'integer', bytes: (format.bits / 8) as 1 | 2 | 4 | 8, signed: format.isSigned };
    if (isKindOf(symbol, 'UnityEngine.Object')) return { kind: 'reference', name: symbol.name };
    if (isManaged) return { kind: 'managed' };
    const event = lineageOf(type).find((each) => each.symbol.fullName === 'UnityEngine.Events.UnityEvent');
    if (event)
      return { kind: 'event', class: this.#classOf(type), parameterTypes: event.typeArguments.map(simpleName) };
    if (!symbol.module) return { kind: 'object', class: this.#classOf(type) };
    // Of .NET's types, Unity saves only those above.
    const name = symbol.namespace ? symbol.fullName.slice(symbol.namespace.length + 1) : symbol.fullName;
    return symbol.module === 'dotnet' ? undefined : { kind: 'builtIn', name };
  }

  /** An exact match, or else one whose parameter is a base of what the call gives. */
  #methodFor(type: NamedType, name: string, parameterTypes: readonly string[]): string | undefined {
    const named = (wanted: string) => lineageOf(type).flatMap(({ symbol }) => symbol.membersNamed(wanted));
    const isUsable = (member: MemberSymbol) =>
      !attributeOf(member, 'JsUnsupported') && !attributeOf(member, 'JsFunction');
    const property = name.startsWith('set_') ? named(name.slice(4)).find(isUsable) : undefined;
    if (property) return `set_${this.#names.nameOf(property)}`;
    const methods = named(name)
      .filter((member) => member.kind === 'method')
      .filter(isUsable);
    const required = methods.map(({ parameters }) =>
      parameters.filter((parameter, i) => !parameter.isOptional || i < parameterTypes.length),
    );
    const exact = required.findIndex(
      (parameters) => String(parameters.map((each) => simpleName(each.type))) === String(parameterTypes),
    );
    const method = methods[exact] ?? methods[required.findIndex(({ length }) => length === parameterTypes.length)];
    return method && this.#names.nameOf(method);
  }
}

function holdsBuiltIn(type: FieldType): boolean {
  return 'element' in type ? holdsBuiltIn(type.element) : type.kind === 'builtIn';
}

function keysOf(member: FieldSymbol | PropertySymbol): string[] {
  const former = member.attributes
    .filter(({ name }) => name === 'FormerlySerializedAs')
    .map((each) => String(each.arguments[0]));
  return [member.kind === 'property' ? `<${member.name}>k__BackingField` : member.name, ...former];
}
