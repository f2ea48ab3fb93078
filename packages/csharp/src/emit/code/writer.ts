import { type Diagnostic, diagnosticAt, type Problem as Remark, type SourceFile } from '#source';
import { type Analysis, outputPathOf } from '../../analysis/analysis.js';
import { firstFree, variableName } from '../../analysis/identifiers.js';
import {
  type BoundExpression,
  type BoundFunction,
  type BoundPlaceholder,
  type BoundStatement,
  diagnosticOf,
  Failure,
  type Fault,
  type LabelSymbol,
  type MemberSymbol,
  type MethodSymbol,
  type Problem,
  type SyntaxNode,
  type TypeSymbol,
  type VariableSymbol,
} from '../../semantics/index.js';
import { call, member, word } from '../output/build.js';
import type { Expression, Statement, Variable } from '../output/tree.js';
import { Imports } from './imports.js';

/** How the value of an expression is used. */
export type Use =
  | 'value'
  /** Not at all: it is a statement. */
  | 'effect'
  /** Only tested, so that `undefined` may stand for null. */
  | 'test';

/** The recursive entry points, passed in so that the files that call them need no circular imports. */
export interface Grammar {
  expression(writer: Writer, node: BoundExpression, use: Use): Expression;
  statement(writer: Writer, node: BoundStatement): Statement[];
}

/** What `break` or `continue` may mean. A `relay` is a loop that the C# does not have. */
export interface JumpTarget {
  readonly kind: 'loop' | 'switch' | 'relay';
  label?: string;
  /** While a loop's condition is written, which runs many times. */
  isInHead?: boolean;
  /** Jumps to a section of a switch. */
  readonly goTo?: (section: number) => Statement[];
}

/** The function that is being written. */
export interface Frame {
  readonly jumps: JumpTarget[];
  readonly labels: Map<LabelSymbol, () => Statement[]>;
  /** Paths whose type TypeScript has narrowed, with the constants that they were compared to. */
  readonly narrowed: Map<string, Set<string>>;
  /** The paths of numbers and strings that TypeScript takes for one literal here, with that literal. */
  readonly literals: [path: string, literal: Expression][];
  /** What a bare `return` gives. */
  readonly result?: Expression;
  /** Inside `function*`, where `super` is not allowed. */
  readonly isDetached?: boolean;
  /** What a bare `throw` throws again. */
  caught?: Expression;
}

/** Where in a class the code that is being written stands. */
export interface Site {
  readonly type: TypeSymbol;
  /** There is no `this`, so the class's type tokens are parameters. */
  readonly isStatic: boolean;
  /** Read-only fields can still be changed. */
  readonly isConstructor: boolean;
}

export const dotnet = 'playerloop/dotnet';

/** The state of one output file while it is written. */
export class Writer {
  readonly path: string;
  readonly imports: Imports;
  readonly findings: Diagnostic[] = [];
  readonly usedApiTypes = new Set<TypeSymbol>();
  /** The code that each placeholder stands for. */
  readonly supplied = new Map<BoundPlaceholder, Expression>();
  /** Locals that are declared ahead of their place in the C#. */
  readonly hoisted = new Set<VariableSymbol>();
  /** Locals whose TypeScript type is one literal. */
  readonly literalLocals = new Set<VariableSymbol>();
  /** What must be declared before the current statement. */
  ahead: Variable[] = [];
  frame: Frame = newFrame();
  site: Site | undefined;
  /** The file that the code comes from, which for a partial type need not be `file`. */
  source: SourceFile;
  /** Where a failure is reported if nothing nearer is known. */
  at: SyntaxNode = { kind: 'File', start: 0, end: 0 };
  readonly #names = new Map<VariableSymbol | MethodSymbol, string>();
  readonly #scopes: Set<string>[] = [new Set()];
  readonly #remarked = new Set<string>();

  constructor(
    readonly grammar: Grammar,
    readonly analysis: Analysis,
    readonly file: SourceFile,
    /** The names of all the variables and type parameters that the C# declares. */
    private readonly declaredNames: ReadonlySet<string>,
  ) {
    this.path = outputPathOf(file);
    this.source = file;
    this.imports = new Imports(this.path, (name) => declaredNames.has(name) || analysis.exportsOf(file).has(name));
  }

  expression(node: BoundExpression, use: Use = 'value'): Expression {
    return this.grammar.expression(this, node, use);
  }

  expressions(nodes: readonly BoundExpression[], use?: Use): Expression[] {
    return nodes.map((node) => this.expression(node, use));
  }

  statement(node: BoundStatement): Statement[] {
    return this.grammar.statement(this, node);
  }

  applied({ input, output }: BoundFunction, code: Expression): Expression {
    this.supplied.set(input, code);
    return this.expression(output);
  }

  /** A node that stands for finished code. */
  standIn({ syntax, type }: Pick<BoundExpression, 'syntax' | 'type'>, code: Expression): BoundPlaceholder {
    const node = { kind: 'placeholder', syntax, type } as const;
    this.supplied.set(node, code);
    return node;
  }

  /** `A.B` of a module, or of JavaScript itself. */
  value(module: string | undefined, path: string): Expression {
    const [first, ...rest] = path.split('.');
    return rest.reduce(member, word(module ? this.imports.use(module, first, true) : first));
  }

  /** A call of one of `playerloop/dotnet`'s functions. */
  helper(path: string, ...args: Expression[]): Expression {
    return call(this.value(dotnet, path), ...args);
  }

  typeFrom(module: string, path: string): string {
    return path.replace(/^[^.]+/, (first) => this.imports.use(module, first, false));
  }

  inMember<T>({ container, isStatic, name, file, syntax }: MemberSymbol, write: () => T): T {
    const site = { type: container, isStatic, isConstructor: name === '.ctor' || name === '.cctor' };
    return this.#moved(site, file, syntax, write);
  }

  /** For what a class gets that the C# does not spell out. */
  inType<T>(type: TypeSymbol, write: () => T): T {
    return this.#moved({ type, isStatic: false, isConstructor: true }, type.file, type.syntax, write);
  }

  /** For the arguments of `super`. */
  withoutThis<T>(write: () => T): T {
    return this.#moved({ ...(this.site as Site), isStatic: true }, this.source, this.at, write);
  }

  inScope<T>(write: () => T): T {
    this.#scopes.push(new Set());
    try {
      return write();
    } finally {
      this.#scopes.pop();
    }
  }

  inFrame<T>(traits: Pick<Frame, 'result' | 'isDetached'>, write: () => T): T {
    const { frame, ahead } = this;
    this.frame = { ...newFrame(), literals: [...frame.literals], isDetached: frame.isDetached, ...traits };
    this.ahead = [];
    try {
      return this.inScope(write);
    } finally {
      Object.assign(this, { frame, ahead });
    }
  }

  /** Names a variable or local function in the innermost scope. */
  declare(symbol: VariableSymbol | MethodSymbol): string {
    const isExport = this.analysis.exportsOf(this.file).has(symbol.name);
    const name =
      symbol.kind === 'local' && symbol.source
        ? this.freshName(symbol.name)
        : this.#reserve(isExport ? `${symbol.name}_` : variableName(symbol.name), (each) => each !== symbol.name);
    this.#names.set(symbol, name);
    return name;
  }

  nameOf(symbol: VariableSymbol | MethodSymbol): string {
    return this.#names.get(symbol) ?? this.declare(symbol);
  }

  /** A name that the C# does not use. */
  freshName(hint: string): string {
    return this.#reserve(variableName(hint), () => true);
  }

  fail(fault: Fault, syntax = this.at): never {
    throw new Failure({ ...fault, file: this.source, syntax });
  }

  report(problem: Problem): void {
    if (problem.category !== 'syntax') this.findings.push(diagnosticOf(problem));
  }

  /** Says where the output may not do what the C# does. */
  warn(code: Remark['code'], message: string, remedy: string, syntax = this.at): void {
    this.remark(syntax, { severity: 'warning', code, message, remedy });
  }

  /** A warning or note, once for each file. */
  remark(syntax: SyntaxNode, remark: Remark): void {
    if (!this.#remarked.has(remark.message)) this.findings.push(diagnosticAt(this.source, syntax, remark));
    this.#remarked.add(remark.message);
  }

  #moved<T>(site: Site, source: SourceFile, at: SyntaxNode, write: () => T): T {
    const outer = { site: this.site, source: this.source };
    Object.assign(this, { site, source, at });
    try {
      return write();
    } finally {
      Object.assign(this, outer);
    }
  }

  #reserve(hint: string, isInvented: (name: string) => boolean): string {
    const isTaken = (name: string) =>
      this.#scopes.some((scope) => scope.has(name)) ||
      (isInvented(name) && (this.declaredNames.has(name) || this.imports.has(name)));
    const name = firstFree([hint], isTaken);
    this.#scopes[this.#scopes.length - 1].add(name);
    return name;
  }
}

function newFrame(): Frame {
  return { jumps: [], labels: new Map(), narrowed: new Map(), literals: [] };
}
