import type { Class, Node } from 'oxc-parser';
import type { SourceModule } from './source-module.js';
import { contains, type FunctionNode, keyOf, type NodeOf, namesDefinedBy, unwrap, walk } from './syntax.js';

export type MethodKind = 'method' | 'get' | 'set';

/** A function, a method or an accessor. */
export class FunctionInfo {
  #size: number | undefined;

  constructor(
    readonly module: SourceModule,
    readonly node: FunctionNode,
    readonly name: string,
    readonly member?: {
      readonly owner: ClassInfo;
      readonly kind: MethodKind | 'constructor';
      readonly isStatic: boolean;
      readonly overloaded: boolean;
    },
  ) {}

  /** Such as "Vector3.Lerp". */
  get label(): string {
    return this.member ? `${this.member.owner.name}.${this.name}` : this.name;
  }

  /** Whether it is an instance's method in a user's script. */
  get isOfScript(): boolean {
    return this.member !== undefined && !this.member.isStatic && this.member.owner.isScript;
  }

  /** Without TypeScript's `this` parameter. */
  get parameters(): Node[] {
    return this.node.params.filter((parameter) => parameter.type !== 'Identifier' || parameter.name !== 'this');
  }

  get returnType(): Node | undefined {
    return this.node.returnType?.typeAnnotation;
  }

  get returnsValue(): boolean {
    return (
      this.node.expression || contains(this.node, (node) => node.type === 'ReturnStatement' && node.argument !== null)
    );
  }

  /** How many nodes its syntax tree has. */
  get size(): number {
    if (this.#size === undefined) {
      let count = 0;
      walk(this.node, () => ++count);
      this.#size = count;
    }
    return this.#size;
  }
}

/** A field: where it is declared, and what is assigned to it. */
export interface FieldInfo {
  readonly owner: ClassInfo;
  declaration?: Node;
  /** Its initializer, and each `this.name = value` in the class. */
  readonly values: Node[];
}

/** The kinds of column that compiled code reaches directly. */
export type ColumnKind = 'number' | 'bool' | 'vec2' | 'vec3' | 'quat';

export class ClassInfo {
  readonly methods: FunctionInfo[] = [];
  readonly abstractMethods = new Set<string>();
  readonly fields = new Map<string, FieldInfo>();
  readonly staticFields = new Map<string, FieldInfo>();
  /** The fields in `extends Base.with({ ... })`. */
  readonly columns = new Map<string, ColumnKind>();
  /** The members whose code is not what stands under their name, as with a decorated method. */
  readonly #opaque = new Set<string>();
  readonly #baseName: Node | undefined;
  #lineage: ClassInfo[] | undefined;
  #isStruct: boolean | undefined;

  constructor(
    readonly module: SourceModule,
    readonly node: Class,
  ) {
    let base = node.superClass && unwrap(node.superClass);
    while (
      base?.type === 'CallExpression' &&
      base.callee.type === 'MemberExpression' &&
      keyOf(base.callee) === 'with'
    ) {
      if (base.arguments[0]?.type === 'ObjectExpression') this.#addColumns(base.arguments[0]);
      base = base.callee.object;
    }
    this.#baseName = base ?? undefined;
    for (const member of node.body.body) this.#addMember(member);
  }

  get name(): string {
    return this.node.id?.name ?? '(class)';
  }

  /** This class and the bases that are known, nearest first. */
  get lineage(): readonly ClassInfo[] {
    if (!this.#lineage) {
      this.#lineage = [this];
      const base = this.#baseName && this.module.resolve(this.#baseName);
      if (base instanceof ClassInfo) this.#lineage = [this, ...base.lineage];
    }
    return this.#lineage;
  }

  get isScript(): boolean {
    return (
      !this.module.isEngine && this.lineage.some(({ name, module }) => module.isEngine && name === 'MonoBehaviour')
    );
  }

  /** Whether it is one of the engine's structs. */
  get isStruct(): boolean {
    this.#isStruct ??=
      /^math/.test(this.module.engineName ?? '') &&
      !/^(RandomStream|AnimationCurve|Gradient)$/.test(this.name) &&
      this.fields.size > 0;
    return this.#isStruct;
  }

  /** Whether it is a struct that was migrated from C#. */
  get isCSharpStruct(): boolean {
    return this.module.text.startsWith(`\ndefineStruct(${this.name},`, this.node.end);
  }

  /** Whether `new` with no arguments makes one object, and does nothing else. */
  get hasCheapDefault(): boolean {
    const isCheap = ({ values }: FieldInfo) => values[0]?.type === 'Literal';
    const isCloned = this.module.text.includes(`return new ${this.name}().copy(this);`);
    return this.isStruct || (this.isCSharpStruct && isCloned && [...this.fields.values()].every(isCheap));
  }

  method(name: string, kind: MethodKind | 'constructor', isStatic = false): FunctionInfo | undefined {
    for (const each of this.lineage) {
      if (each.#opaque.has(name) || (isStatic ? each.staticFields : each.fields).get(name)?.declaration) break;
      const named = each.methods.filter((method) => method.name === name && method.member?.isStatic === isStatic);
      if (named.length > 0) return named.findLast((method) => method.member?.kind === kind);
    }
    return undefined;
  }

  field(name: string, isStatic = false): FieldInfo | undefined {
    const found = this.lineage.flatMap((each) => (isStatic ? each.staticFields : each.fields).get(name) ?? []);
    return found.find((field) => field.declaration) ?? found[0];
  }

  column(name: string): ColumnKind | undefined {
    return this.lineage.find(({ columns }) => columns.has(name))?.columns.get(name);
  }

  /** Whether its instances have a method or an accessor of this name. */
  hasMethod(name: string): boolean {
    return this.lineage.some(({ methods }) => methods.some((each) => each.name === name && !each.member?.isStatic));
  }

  has(name: string): boolean {
    const isAbstract = this.lineage.some(({ abstractMethods }) => abstractMethods.has(name));
    return isAbstract || this.hasMethod(name) || this.field(name) !== undefined || this.column(name) !== undefined;
  }

  #addMember(member: Node): void {
    const name = keyOf(member);
    if ('key' in member && member.key.type === 'Literal') this.#opaque.add(String(member.key.value));
    if (name === undefined) return;
    const isDecorated =
      member.type === 'MethodDefinition' &&
      (member.decorators.length > 0 || (this.node.decorators.length > 0 && !name.startsWith('#')));
    if (isDecorated || member.type === 'AccessorProperty') this.#opaque.add(name);
    if (member.type === 'TSAbstractMethodDefinition') this.abstractMethods.add(name);
    if (member.type === 'PropertyDefinition' || member.type === 'TSAbstractPropertyDefinition') {
      const field = this.#fieldNamed(name, member.static);
      field.declaration = member;
      if (member.value) field.values.unshift(member.value);
    } else if (member.type === 'MethodDefinition' && member.value.body) {
      const { kind, static: isStatic, value } = member;
      const overloaded = this.node.body.body.some(
        (other) => other.type === 'MethodDefinition' && !other.value.body && keyOf(other) === name,
      );
      this.methods.push(new FunctionInfo(this.module, value, name, { owner: this, kind, isStatic, overloaded }));
      if (!this.module.isEngine && !isStatic) walk(value, (node) => this.#noteWrite(node));
      for (const parameter of value.params) {
        if (parameter.type !== 'TSParameterProperty') continue;
        const id = parameter.parameter.type === 'AssignmentPattern' ? parameter.parameter.left : parameter.parameter;
        if (id.type === 'Identifier') this.#fieldNamed(id.name, false).declaration = parameter;
      }
    }
  }

  #noteWrite(node: Node): void {
    if (node.type === 'CallExpression' && node.arguments[0]?.type === 'ThisExpression') {
      for (const name of namesDefinedBy(node)) this.#opaque.add(name);
    }
    if (node.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return;
    const name = keyOf(node.left);
    if (name && node.left.object.type === 'ThisExpression') this.#fieldNamed(name, false).values.push(node.right);
  }

  #fieldNamed(name: string, isStatic: boolean): FieldInfo {
    const fields = isStatic ? this.staticFields : this.fields;
    const field = fields.get(name) ?? { owner: this, values: [] };
    fields.set(name, field);
    return field;
  }

  #addColumns(schema: NodeOf<'ObjectExpression'>): void {
    for (const property of schema.properties) {
      const name = keyOf(property);
      if (!name || property.type !== 'Property' || property.value.type !== 'CallExpression') continue;
      const kind = property.value.callee.type === 'Identifier' ? property.value.callee.name : '';
      if (/^[fiu]\d+$/.test(kind)) this.columns.set(name, 'number');
      else if (/^(bool|vec2|vec3|quat)$/.test(kind)) this.columns.set(name, kind as ColumnKind);
    }
  }
}
