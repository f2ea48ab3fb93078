import type { Node, Program } from 'oxc-parser';
import { type FunctionNode, forEachChild, isFunction, unwrap } from './syntax.js';

export type BindingKind = 'const' | 'let' | 'var' | 'parameter' | 'function' | 'class' | 'import' | 'this' | 'other';

/** A declared name, or a function's `this`. */
export class Binding {
  /** Where in the source it is read. */
  readonly reads: number[] = [];
  /** Where it is assigned, apart from its declaration. */
  readonly writes: number[] = [];
  /** Whether a nested function or class uses it. */
  captured = false;

  constructor(
    readonly name: string,
    readonly kind: BindingKind,
    readonly scope: Scope,
    /** The name where it is declared. */
    readonly id: Node,
    /** Its declarator, parameter, function, class or import; for `this`, the class member or the function. */
    readonly declaration: Node,
  ) {}
}

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** The function, field initializer or program whose code runs in it. */
  readonly owner: Node;

  constructor(
    readonly parent: Scope | undefined,
    owner?: Node,
  ) {
    this.owner = owner ?? (parent as Scope).owner;
  }

  lookUp(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.parent?.lookUp(name);
  }

  get functionScope(): Scope {
    return this.parent?.owner === this.owner ? this.parent.functionScope : this;
  }
}

/** What each name in a module refers to. */
export class Scopes {
  readonly top: Scope;
  /** The binding of each identifier and `this`. A global has none. */
  readonly bindingOf = new Map<Node, Binding>();
  /** The scope of each function's parameters, and the one in which each class stands. */
  readonly scopeOf = new Map<Node, Scope>();
  readonly #uses: { node: Node; name: string; scope: Scope; reads: boolean; writes: boolean }[] = [];

  constructor(program: Program) {
    this.top = new Scope(undefined, program);
    this.#children(program, this.top);
    for (const { node, name, scope, reads, writes } of this.#uses.splice(0)) {
      const binding = scope.lookUp(name);
      if (!binding) continue;
      this.bindingOf.set(node, binding);
      if (reads) binding.reads.push(node.start);
      if (writes) binding.writes.push(node.start);
      binding.captured ||= binding.scope.owner !== scope.owner;
    }
  }

  #children(node: Node, scope: Scope): void {
    forEachChild(node, (child) => this.#visit(child, scope));
  }

  #visit(node: Node, scope: Scope): void {
    if ('declare' in node && node.declare) return;
    if (isFunction(node)) {
      this.#function(node, scope, node);
      return;
    }
    switch (node.type) {
      case 'Identifier':
      case 'JSXIdentifier':
      case 'ThisExpression':
        this.#uses.push({ node, name: 'name' in node ? node.name : 'this', scope, reads: true, writes: false });
        break;
      case 'ImportDeclaration':
        for (const { local } of node.specifiers) this.#declare(local, 'import', scope, node);
        break;
      case 'VariableDeclaration': {
        const kind = node.kind === 'const' || node.kind === 'let' || node.kind === 'var' ? node.kind : 'other';
        const home = kind === 'var' ? scope.functionScope : scope;
        for (const declarator of node.declarations) {
          this.#pattern(declarator.id, scope, (id) => this.#declare(id, kind, home, declarator));
          if (declarator.init) this.#visit(declarator.init, scope);
        }
        break;
      }
      case 'ClassDeclaration':
      case 'ClassExpression': {
        const inner = new Scope(scope);
        this.scopeOf.set(node, scope);
        if (node.id) this.#declare(node.id, 'class', node.type === 'ClassDeclaration' ? scope : inner, node);
        for (const child of [...node.decorators, node.superClass, node.body]) if (child) this.#visit(child, inner);
        break;
      }
      case 'MethodDefinition':
      case 'PropertyDefinition':
      case 'AccessorProperty':
        for (const child of [...node.decorators, node.computed && node.key]) if (child) this.#visit(child, scope);
        if (node.type !== 'MethodDefinition') {
          if (node.value) this.#visit(node.value, this.#scopeWithThis(scope, node, node));
        } else if (node.value.body) this.#function(node.value, scope, node);
        break;
      case 'StaticBlock':
        this.#children(node, this.#scopeWithThis(scope, node, node));
        break;
      case 'TSEnumDeclaration':
      case 'TSModuleDeclaration':
      case 'TSImportEqualsDeclaration':
        this.#declare(node.id, 'other', scope, node);
        this.#children(node, new Scope(scope, node));
        break;
      case 'CatchClause': {
        const inner = new Scope(scope);
        if (node.param) this.#pattern(node.param, inner, (id) => this.#declare(id, 'other', inner, node));
        this.#visit(node.body, inner);
        break;
      }
      case 'ForInStatement':
      case 'ForOfStatement': {
        const inner = new Scope(scope);
        if (node.left.type === 'VariableDeclaration') this.#visit(node.left, inner);
        else this.#assign(node.left, inner, false);
        this.#visit(node.right, inner);
        this.#visit(node.body, inner);
        break;
      }
      case 'SwitchStatement': {
        const inner = new Scope(scope);
        this.#visit(node.discriminant, scope);
        for (const clause of node.cases) this.#visit(clause, inner);
        break;
      }
      case 'BlockStatement':
      case 'ForStatement':
        this.#children(node, new Scope(scope));
        break;
      case 'AssignmentExpression':
        this.#assign(node.left, scope, node.operator !== '=');
        this.#visit(node.right, scope);
        break;
      case 'UpdateExpression':
        this.#assign(node.argument, scope, true);
        break;
      case 'MemberExpression':
        this.#visit(node.object, scope);
        if (node.computed) this.#visit(node.property, scope);
        break;
      case 'Property':
        if (node.computed) this.#visit(node.key, scope);
        this.#visit(node.value, scope);
        break;
      case 'LabeledStatement':
        this.#visit(node.body, scope);
        break;
      default:
        if (!withoutVariables.test(node.type)) this.#children(node, scope);
    }
  }

  #function(node: FunctionNode, outer: Scope, holder: Node): void {
    const named = node.type === 'FunctionExpression' ? new Scope(outer) : outer;
    if (node.id) this.#declare(node.id, 'function', named, node);
    const isArrow = node.type === 'ArrowFunctionExpression';
    const scope = isArrow ? new Scope(named, node) : this.#scopeWithThis(named, node, holder);
    this.scopeOf.set(node, scope);
    for (const parameter of node.params) {
      if (parameter.type === 'Identifier' && parameter.name === 'this') continue;
      this.#pattern(parameter, scope, (id) => this.#declare(id, 'parameter', scope, parameter));
    }
    if (node.body) this.#visit(node.body, scope);
  }

  #scopeWithThis(outer: Scope, owner: Node, holder: Node): Scope {
    const scope = new Scope(outer, owner);
    scope.bindings.set('this', new Binding('this', 'this', scope, owner, holder));
    return scope;
  }

  #declare(id: Node, kind: BindingKind, scope: Scope, declaration: Node): void {
    if (id.type !== 'Identifier') return;
    const earlier = scope.bindings.get(id.name);
    const binding = earlier ?? new Binding(id.name, kind, scope, id, declaration);
    earlier?.writes.push(id.start);
    scope.bindings.set(id.name, binding);
    this.bindingOf.set(id, binding);
  }

  #assign(target: Node, scope: Scope, reads: boolean): void {
    this.#pattern(target, scope, (node, name) => this.#uses.push({ node, name, scope, reads, writes: true }));
  }

  /** Calls `bind` for each name that a pattern gives a value to, and visits the expressions in it. */
  #pattern(pattern: Node, scope: Scope, bind: (id: Node, name: string) => void): void {
    const node = unwrap(pattern);
    if (node.type === 'Identifier') bind(node, node.name);
    else if (node.type === 'MemberExpression' || node.type === 'Decorator') this.#visit(node, scope);
    else if (node.type === 'AssignmentPattern') {
      this.#pattern(node.left, scope, bind);
      this.#visit(node.right, scope);
    } else if (node.type === 'Property') {
      if (node.computed) this.#visit(node.key, scope);
      this.#pattern(node.value, scope, bind);
    } else forEachChild(node, (child) => this.#pattern(child, scope, bind));
  }
}

const withoutVariables =
  /^(Break|Continue|MetaProperty|ExportAll|TS(Interface|TypeAlias|Declare|Abstract|IndexSignature))/;
