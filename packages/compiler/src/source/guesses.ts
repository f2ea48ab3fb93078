/*
 * Types, guessed from annotations, initializers and names. Compiled code checks a guess before it relies on it, so a
 * wrong one costs only speed.
 */
import type { Node } from 'oxc-parser';
import { ClassInfo, type ColumnKind, type FieldInfo, FunctionInfo } from './declarations.js';
import { engineClass, isLibrary, publicClass } from './engine.js';
import type { Project } from './project.js';
import { type Declared, definitionOf, type SourceModule } from './source-module.js';
import { annotationOf, keyOf, lastNameOf, type NodeOf, unwrap, walk } from './syntax.js';

/** An array, a typed array or a collection. */
export class ListGuess {
  constructor(
    readonly element: Guess,
    /** Its class, if the compiler can copy that one's code. */
    readonly type?: ClassInfo,
  ) {}
}

/** An object with known properties. */
export class RecordGuess {
  constructor(readonly member: (name: string) => Guess) {}
}

/** A 'float' is a number that 32 bits hold. */
export type Guess = 'number' | 'float' | 'bigint' | ClassInfo | ListGuess | RecordGuess | undefined;

const structOfColumn: Partial<Record<ColumnKind, string>> = { vec2: 'Vector2', vec3: 'Vector3', quat: 'Quaternion' };
const typedArray = /^(Float|Int|Uint)\d+Array$/;
const givesElement = /^(getItem|get3?|at|pop|shift|find|Dequeue|Pop|Peek|First|Last)$/;
const givesItsArgument = /^((Add|Get)Component(In(Children|Parent))?|Find\w*Object(Of|By)Type|Instantiate)$/;

export class Guesser {
  readonly #project: Project;
  readonly #known = new Map<object, Guess>();

  constructor(project: Project) {
    this.#project = project;
  }

  ofType(type: Node | undefined, module: SourceModule): Guess {
    switch (type?.type) {
      case 'TSNumberKeyword':
        return 'number';
      case 'TSBigIntKeyword':
        return 'bigint';
      case 'TSUnionType': {
        const [first, ...others] = type.types.flatMap((each) => this.ofType(each, module) ?? []);
        return others.some((other) => typeof other !== typeof first) ? undefined : first;
      }
      case 'TSArrayType':
        return new ListGuess(this.ofType(type.elementType, module));
      case 'TSTypeOperator':
      case 'TSParenthesizedType':
        return this.ofType(type.typeAnnotation, module);
      case 'TSTypeLiteral':
        return this.#record(type.members, (member) => this.ofType(annotationOf(member), module));
      case 'TSTypeReference':
        return this.#ofName(type.typeName, type.typeArguments?.params.at(-1), module);
      default:
        return undefined;
    }
  }

  ofExpression(node: Node | null | undefined, module: SourceModule): Guess {
    switch (node?.type) {
      case undefined:
        return undefined;
      case 'TSAsExpression':
        return this.ofType(node.typeAnnotation, module) ?? this.ofExpression(node.expression, module);
      case 'Literal':
        return typeof node.value === 'number' ? 'number' : undefined;
      case 'UnaryExpression':
        return node.operator === '-' ? 'number' : undefined;
      case 'BinaryExpression':
        if (node.operator === '+') return this.ofExpression(node.left, module);
        return /^[-*/%]/.test(node.operator) ? 'number' : undefined;
      case 'LogicalExpression':
        return this.ofExpression(node.left, module) ?? this.ofExpression(node.right, module);
      case 'ConditionalExpression':
        return this.ofExpression(node.consequent, module) ?? this.ofExpression(node.alternate, module);
      case 'ArrayExpression':
        return new ListGuess(this.ofExpression(node.elements[0], module));
      case 'ObjectExpression':
        return this.#record(node.properties, (each) => this.ofExpression((each as NodeOf<'Property'>).value, module));
      case 'NewExpression':
        return this.#ofName(node.callee, node.typeArguments?.params.at(-1), module);
      case 'ThisExpression':
      case 'Identifier':
        return this.ofBinding(module.declarationOf(node));
      case 'MemberExpression': {
        const owner = module.resolve(node.object);
        if (owner instanceof ClassInfo) return this.ofStatic(owner, keyOf(node) ?? '');
        return this.ofMember(this.ofExpression(node.object, module), keyOf(node));
      }
      case 'CallExpression':
        return this.ofCall(node, module);
      case 'ChainExpression':
        return this.ofExpression(node.expression, module);
      default:
        return unwrap(node as Node) === node ? undefined : this.ofExpression(unwrap(node as Node), module);
    }
  }

  ofBinding(declared: Declared | undefined): Guess {
    if (!declared) return undefined;
    const { module, binding } = declared;
    const { id, declaration, kind } = binding;
    return this.#once(binding, () => {
      if (kind === 'this') {
        if ('static' in declaration && declaration.static) return undefined;
        return this.#classesOf(module).find(({ node }) => (node.body.body as Node[]).includes(declaration));
      }
      const type = definitionOf(declared);
      if (type instanceof ClassInfo) return new RecordGuess((name) => this.ofStatic(type, name));
      const written = this.ofType(annotationOf(id), module);
      if (declaration.type === 'AssignmentPattern') return written ?? this.ofExpression(declaration.right, module);
      if (written || declaration.type !== 'VariableDeclarator') return written;
      const whole = this.ofExpression(declaration.init, module);
      return declaration.id === id ? whole : this.ofMember(whole, binding.name);
    });
  }

  /** The type of `owner.name`, or of an element if there is no name. */
  ofMember(owner: Guess, name: string | undefined): Guess {
    if (owner instanceof ListGuess) return name ? (name === 'length' ? 'number' : undefined) : owner.element;
    if (name === undefined) return undefined;
    if (owner instanceof RecordGuess) return owner.member(name);
    const holder = this.holderOf(owner, name);
    if (!holder) return /^[xyzw]$/.test(name) ? 'number' : undefined;
    const column = holder.column(name);
    if (column) return column === 'number' ? column : publicClass(structOfColumn[column] ?? '');
    return this.ofResult(holder.method(name, 'get')) ?? this.ofField(holder.field(name));
  }

  ofStatic(owner: ClassInfo, name: string): Guess {
    return this.ofResult(owner.method(name, 'get', true)) ?? this.ofField(owner.field(name, true));
  }

  ofField(field: FieldInfo | undefined): Guess {
    if (!field) return undefined;
    const { module } = field.owner;
    return this.#once(field, () =>
      field.values.reduce<Guess>(
        (found, value) => found ?? this.ofExpression(value, module),
        this.ofType(field.declaration && annotationOf(field.declaration), module),
      ),
    );
  }

  ofResult(callee: FunctionInfo | undefined): Guess {
    if (!callee) return undefined;
    const { node, module, returnType } = callee;
    return this.#once(callee, () => {
      if (returnType) return this.ofType(returnType, module);
      let found = node.expression ? this.ofExpression(node.body, module) : undefined;
      walk(node, (each) => {
        if (each.type === 'ReturnStatement') found ??= this.ofExpression(each.argument, module);
      });
      return found;
    });
  }

  ofCall(call: NodeOf<'CallExpression'>, module: SourceModule, receiver?: Guess): Guess {
    const callee = unwrap(call.callee);
    const name = lastNameOf(callee) ?? '';
    const [first] = call.arguments;
    if (first && givesItsArgument.test(name)) {
      const named = module.resolve(first);
      return named instanceof ClassInfo ? named : this.ofExpression(first, module);
    }
    if (callee.type !== 'MemberExpression') {
      const target = module.resolve(callee);
      // Migrated code reads an array through `at(items, i)`, and sets a new object's members through `initialize`.
      if (name === 'at') return this.ofMember(this.ofExpression(first, module), undefined);
      if (name === 'initialize' && first?.type === 'NewExpression') return this.ofExpression(first, module);
      return target instanceof FunctionInfo ? this.ofResult(target) : undefined;
    }
    if (lastNameOf(callee.object) === 'Math') return 'number';
    const owner = module.resolve(callee.object);
    if (owner instanceof ClassInfo) return this.ofResult(owner.method(name, 'method', true));
    const object = receiver ?? this.ofExpression(callee.object, module);
    if (object instanceof ListGuess) return givesElement.test(name) ? object.element : undefined;
    return this.ofResult(this.holderOf(object, name)?.method(name, 'method'));
  }

  /** The class whose member `name` is probably meant: the guessed one if it has it, and else any that does. */
  holderOf(owner: Guess, name: string, argument?: Guess): ClassInfo | undefined {
    if (owner instanceof ClassInfo && (owner.has(name) || owner.isStruct)) return owner;
    if (owner instanceof ListGuess) return owner.type;
    if (owner instanceof RecordGuess || typeof owner === 'string') return undefined;
    const { classes, module } = this.#project;
    const own = classes.find((each) => each.lineage.some((base) => !base.module.isEngine && declares(base, name)));
    if (own) return own;
    if (owner) return undefined;
    if (argument instanceof ClassInfo && argument.isStruct && argument.has(name)) return argument;
    const isFlat = module.text.includes('Vector2') && !module.text.includes('Vector3');
    for (const likely of [isFlat ? 'Vector2' : 'Vector3', 'Transform', 'Quaternion']) {
      const found = publicClass(likely);
      if (found?.has(name)) return found.lineage.find((base) => declares(base, name));
    }
    const searcher = name === 'gameObjectOf' ? 'World' : /^(withinRadius|k?[nN]earest)$/.test(name) && 'SpatialIndex';
    return searcher ? publicClass(searcher) : undefined;
  }

  #ofName(id: Node, argument: Node | undefined, module: SourceModule): Guess {
    if (id.type !== 'Identifier') return undefined;
    // The engine's code names this interface, and one class implements it.
    if (id.name === 'Engine' && module.isEngine) return engineClass('facade/world/world-engine:WorldEngine');
    const isColumn = id.name === 'Lane' && module.isEngine;
    if (typedArray.test(id.name) || isColumn) return new ListGuess(id.name === 'Float32Array' ? 'float' : 'number');
    const binding = module.scopes.bindingOf.get(id) ?? module.scopes.top.bindings.get(id.name);
    const struct = /^AnyVector$/.test(id.name) ? 'Vector3' : /^Readonly(\w+)$|^(Vector\d)Like$/.exec(id.name)?.slice(1);
    const named = struct && publicClass([struct].flat().join(''));
    if (named) return named;
    const declared = binding && module.follow(binding);
    const found = declared && definitionOf(declared);
    if (found instanceof ClassInfo)
      return isLibrary(found.module) ? new ListGuess(this.ofType(argument, module), found) : found;
    if (argument) return new ListGuess(this.ofType(argument, module));
    return this.#classesOf(module).find(({ name }) => name === id.name) ?? this.#ofDeclaredType(id.name, module);
  }

  #ofDeclaredType(name: string, module: SourceModule): Guess {
    for (const node of module.declarations) {
      if (node.type === 'TSTypeAliasDeclaration' && node.id.name === name) {
        return this.#once(node, () => this.ofType(node.typeAnnotation, module));
      }
      if (node.type === 'TSInterfaceDeclaration' && node.id.name === name) {
        return this.#record(node.body.body, (member) => this.ofType(annotationOf(member), module));
      }
    }
    return undefined;
  }

  #classesOf(module: SourceModule): readonly ClassInfo[] {
    if (!module.isEngine) return this.#project.classes;
    return module.declarations.flatMap((node) => (node.type === 'ClassDeclaration' ? [module.classAt(node)] : []));
  }

  #record(members: readonly Node[], guess: (member: Node) => Guess): RecordGuess {
    return new RecordGuess((name) => {
      const member = members.find((each) => keyOf(each) === name);
      return member && this.#once(member, () => guess(member));
    });
  }

  /** Remembers a guess. One that depends on itself sees nothing there. */
  #once(key: object, guess: () => Guess): Guess {
    if (!this.#known.has(key)) {
      this.#known.set(key, undefined);
      this.#known.set(key, guess());
    }
    return this.#known.get(key);
  }
}

function declares({ fields, columns, methods }: ClassInfo, name: string): boolean {
  return fields.has(name) || columns.has(name) || methods.some((each) => each.name === name && !each.member?.isStatic);
}
