import { type Diagnostic, diagnosticAt, limits, type SourceFile, type Span } from '#source';
import { Lexer } from './lexer/lexer.js';
import { Preprocessor } from './lexer/preprocessor.js';
import { emptyUnit, parseCompilationUnit } from './parser/compilation-unit.js';
import { Failure } from './parser/cursor.js';
import { parseExpression, parseOperand } from './parser/expressions.js';
import { Parser } from './parser/parser.js';
import { parseBlock } from './parser/statements.js';
import type { CompilationUnit } from './tree/declarations.js';

export interface ParseOptions {
  /** The symbols that `#if` sees. */
  defines?: Iterable<string>;
}

export interface SyntaxTree {
  file: SourceFile;
  root: CompilationUnit;
  diagnostics: Diagnostic[];
  /** What `#if` left out. */
  inactive: Span[];
  /** The symbols of `#if`, after the file's own `#define` and `#undef`. */
  defines: ReadonlySet<string>;
}

const remedies = {
  syntax: 'Correct the C#, and migrate again.',
  'too-deep': 'Split it into smaller statements or methods.',
};

/** Ends the parse of a file that is beyond repair. */
class TooManyErrors extends Error {}

/** Never throws: what it cannot read becomes a `BadStatement` or `BadMember`, and a diagnostic. */
export function parse(file: SourceFile, options: ParseOptions = {}): SyntaxTree {
  const diagnostics: Diagnostic[] = [];
  function report(start: number, message: string, code: Failure['code'] = 'syntax'): void {
    diagnostics.push(diagnosticAt(file, { start }, { severity: 'error', code, message, remedy: remedies[code] }));
    if (diagnostics.length > limits.syntaxErrors) throw new TooManyErrors();
  }

  try {
    const preprocessor = new Preprocessor(file.text, options.defines ?? [], report);
    const root = parseCompilationUnit(new CSharpParser(file, new Lexer(file.text, preprocessor), report));
    return { file, root, diagnostics, inactive: preprocessor.inactive, defines: preprocessor.symbols };
  } catch (error) {
    // Only the look-ahead between two top-level items can fail outside every list.
    if (error instanceof Failure) return refusal(file, error.at, error.code, error.message, remedies[error.code]);
    if (!(error instanceof TooManyErrors)) throw error;
    const message = `The file was left out: it has over ${limits.syntaxErrors} syntax errors.`;
    const tree = refusal(file, 0, 'not-csharp', message, 'Check that it is C# and that Unity compiles it.');
    tree.diagnostics.push(diagnostics[0]);
    return tree;
  }
}

function refusal(file: SourceFile, start: number, code: string, message: string, remedy: string): SyntaxTree {
  const diagnostics = [diagnosticAt(file, { start }, { severity: 'error', code, message, remedy })];
  return { file, root: emptyUnit(file.text.length), diagnostics, inactive: [], defines: new Set() };
}

class CSharpParser extends Parser {
  constructor(
    file: SourceFile,
    lexer: Lexer,
    private readonly onFailure: (at: number, message: string, code: Failure['code']) => void,
  ) {
    super(file, lexer.tokens, lexer.comments);
  }

  expression() {
    return parseExpression(this);
  }

  operand(precedence: number) {
    return parseOperand(this, precedence);
  }

  block() {
    return parseBlock(this);
  }

  report({ at, message, code }: Failure): void {
    this.onFailure(at, message, code);
  }
}
