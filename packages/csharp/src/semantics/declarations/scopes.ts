import { cached, type SourceFile } from '#source';
import type { Attribute, UsingDirective } from '../../syntax/index.js';
import type { AttributeData, ConstantValue, FieldSymbol, Problem, TypeSymbol } from '../model/symbols.js';
import type { Keyword, NamedType, Type, TypeParameter } from '../model/types.js';

export class Namespace {
  readonly kind = 'namespace';
  readonly children = new Map<string, Namespace>();
  /** One name may have several types: of different arity, the user's and the API's, or duplicates. */
  readonly types = new Map<string, TypeSymbol[]>();

  constructor(readonly fullName: string) {}

  qualify(name: string): string {
    return this.fullName ? `${this.fullName}.${name}` : name;
  }

  open(name: string): Namespace {
    return cached(this.children, name, () => new Namespace(this.qualify(name)));
  }
}

/** A file or a namespace declaration in it, with its `using` directives. */
export interface Region {
  readonly parent: Region | undefined;
  readonly namespace: Namespace;
  readonly usings: readonly UsingDirective[];
  imports?: Imports;
}

export interface Imports {
  readonly namespaces: Namespace[];
  readonly staticTypes: NamedType[];
  readonly aliases: Map<string, Namespace | Type>;
}

/** Where a declaration stands: all that is needed to resolve the types that it names. */
export interface Scope {
  readonly program: Program;
  readonly file: SourceFile;
  readonly module: string | undefined;
  readonly region: Region;
  readonly type: TypeSymbol | undefined;
  /** Those of the enclosing methods, innermost first. */
  readonly typeParameters: readonly TypeParameter[];
}

/** The parts of a declaration that are expressions, which only the code layer can read. */
export interface Evaluator {
  constantOf(field: FieldSymbol): ConstantValue | undefined;
  attribute(scope: Scope, syntax: Attribute): AttributeData;
}

export const keywordNames: Record<Keyword, string> = {
  object: 'Object',
  string: 'String',
  bool: 'Boolean',
  char: 'Char',
  sbyte: 'SByte',
  byte: 'Byte',
  short: 'Int16',
  ushort: 'UInt16',
  int: 'Int32',
  uint: 'UInt32',
  long: 'Int64',
  ulong: 'UInt64',
  float: 'Single',
  double: 'Double',
  decimal: 'Decimal',
};

/** All declared types, the user's and the API's. */
export class Program {
  readonly root = new Namespace('');
  readonly problems: Problem[] = [];
  readonly #keywords = new Map<Keyword, NamedType>();

  constructor(readonly evaluator: Evaluator) {}

  keyword(keyword: Keyword): NamedType {
    return cached(this.#keywords, keyword, () => this.system(keywordNames[keyword]));
  }

  /** A type of the namespace `System` that the language cannot do without. */
  system(name: string, typeArguments: readonly Type[] = []): NamedType {
    const candidates = this.root.children.get('System')?.types.get(name);
    const symbol = candidates?.find((each) => each.module && each.typeParameters.length === typeArguments.length);
    if (!symbol) throw new Error(`The API declarations lack System.${name}. Install playerloop again.`);
    return typeArguments.length === 0 ? symbol.type : { kind: 'named', symbol, typeArguments };
  }

  findType(fullName: string, arity = 0): TypeSymbol | undefined {
    let namespace: Namespace | undefined = this.root;
    let found: readonly TypeSymbol[] = [];
    for (const name of fullName.split('.')) {
      const nested = found.flatMap((outer) => outer.nestedTypes.filter((each) => each.name === name));
      found = namespace?.types.get(name) ?? nested;
      namespace = namespace?.children.get(name);
    }
    return found.find((each) => each.typeParameters.length === arity);
  }
}
