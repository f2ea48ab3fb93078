/** One C# file as the statements of one TypeScript file. */

import { type Analysis, homeOf, outputPathOf } from '../../analysis/analysis.js';
import { type SyntaxNode, searchSyntax, type TypeSymbol } from '../../semantics/index.js';
import type { NamespaceMember, SyntaxTree } from '../../syntax/index.js';
import { closingOf, commented } from '../code/comments.js';
import { expressionOf } from '../code/expressions.js';
import { statementOf } from '../code/statements.js';
import { sourceAsComment } from '../code/untranslated.js';
import { Writer } from '../code/writer.js';
import { comments, setApart } from '../output/build.js';
import { lineComments } from '../output/text.js';
import type { Expression, Statement } from '../output/tree.js';
import { classDeclarationOf } from './classes.js';
import { delegateOf, enumOf, interfaceOf } from './simple-types.js';
import { printChecked } from './syntax-check.js';

const declaringKinds =
  /^(Declarator|Parameter|TypeParameter|SingleDesignation|Catch|Method|(From|Let|Join|Into)Clause)$/;

/** The names that an import must not take, since a variable would hide it. */
function declaredNamesIn(code: readonly unknown[]): Set<string> {
  const names = new Set<string>();
  const collect = (node: SyntaxNode, isInside: boolean) => {
    const { name } = node as { name?: string };
    if (name && declaringKinds.test(node.kind) && (isInside || /Parameter$/.test(node.kind))) names.add(name);
    return true;
  };
  searchSyntax(code, (node) => {
    if (node.kind !== 'Block' && node.kind !== 'Lambda')
      return collect(node, node.kind === 'SingleDesignation' || node.kind.endsWith('Clause'));
    searchSyntax(node, (inner) => collect(inner, true));
    return false;
  });
  return names;
}

export class FileOutput {
  readonly writer: Writer;
  readonly resettable: TypeSymbol[] = [];
  /** The `extends` clauses that name a class of another file. */
  readonly foreignBases: { readonly path: string; readonly code: Expression }[] = [];
  readonly body: Statement[];
  readonly #header: Statement[];
  readonly #written = new Set<TypeSymbol>();

  constructor(
    private readonly analysis: Analysis,
    { file, root }: SyntaxTree,
    /** The outermost types that are written to this file. */
    types: readonly TypeSymbol[],
  ) {
    const names = declaredNamesIn(types.flatMap(({ declarations }) => declarations.map(({ syntax }) => syntax)));
    this.writer = new Writer({ expression: expressionOf, statement: statementOf }, analysis, file, names);
    this.#header = root.usings.flatMap((each) => commented({ ...each, blankBefore: false }, []));
    const members = this.#members(root.members);
    this.body = [...members, ...types.flatMap((type) => this.#type(type)), ...closingOf(root)];
  }

  text(): string {
    return printChecked(this.writer, () => this.statements());
  }

  statements(): Statement[] {
    const imports = this.writer.imports.statements();
    const apart = (statements: Statement[]) => statements.map((each, at) => (at > 0 ? each : setApart(each)));
    const isModule = imports.length > 0 || this.#written.size > 0;
    return [
      ...this.#header,
      ...apart(imports),
      ...apart(this.body),
      ...(isModule ? [] : [{ kind: 'block', head: 'export', body: [] } satisfies Statement]),
    ];
  }

  #members(members: readonly NamespaceMember[]): Statement[] {
    return members.flatMap((syntax): Statement[] => {
      if (syntax.kind === 'BadMember') return commented(syntax, [comments(sourceAsComment(this.writer.file, syntax))]);
      if (syntax.kind === 'NamespaceDeclaration') {
        const notes = syntax.usings.flatMap((each) => commented(each, []));
        return commented(syntax, [...notes, ...this.#members(syntax.members), ...closingOf(syntax)]);
      }
      const type = this.analysis.compilation.symbolOf(syntax) as TypeSymbol;
      if (homeOf(type) === this.writer.file) return this.#type(type);
      return [comments(['', ...lineComments(`This part of ${type.name} is in ${outputPathOf(homeOf(type))}.`)])];
    });
  }

  /** A type, and then the types inside it. */
  #type(type: TypeSymbol): Statement[] {
    return [...this.#afterItsBase(type), ...type.nestedTypes.flatMap((each) => this.#type(each))];
  }

  /** The types inside the base wait for its own turn, as they may derive from this one. */
  #afterItsBase(type: TypeSymbol): Statement[] {
    if (this.#written.has(type) || type.module || homeOf(type) !== this.writer.file) return [];
    this.#written.add(type);
    const before = type.baseType ? this.#afterItsBase(type.baseType.symbol) : [];
    const own = type.declarations.reduceRight(
      (statements, { syntax }) => commented({ ...syntax, blankBefore: false }, statements),
      this.#declaration(type),
    );
    setApart(own[0]);
    return [...before, ...own];
  }

  #declaration(type: TypeSymbol): Statement[] {
    const { writer } = this;
    Object.assign(writer, { source: type.file, at: type.syntax });
    if (type.kind === 'enum') return enumOf(writer, type);
    if (type.kind === 'interface') return interfaceOf(writer, type);
    if (type.kind === 'delegate') return delegateOf(writer, type);
    const { statements, isResettable, base } = classDeclarationOf(writer, type);
    if (isResettable) this.resettable.push(type);
    const parent = type.baseType?.symbol;
    if (base && parent && !parent.module && homeOf(parent) !== writer.file)
      this.foreignBases.push({ path: outputPathOf(homeOf(parent)), code: base });
    return statements;
  }
}
