import { bisectRight } from 'd3-array';
import { undecodedMark } from './decode-text.js';
import type { Diagnostic, Problem } from './diagnostic.js';

/** A stretch of a file's text, as offsets in UTF-16 units. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A place as editors show it: both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** One C# file. Whatever line ends it came with, `text` has only `\n`, and no byte-order mark. */
export class SourceFile {
  readonly text: string;
  #lineStarts: number[] | undefined;

  /** `path` is relative to the folder being migrated, with forward slashes. `undecoded` is that of `decodeText`. */
  constructor(
    readonly path: string,
    text: string,
    private readonly undecoded?: Problem,
  ) {
    this.text = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  }

  slice(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  /** What is wrong, if the span holds bytes that did not decode. */
  undecodedIn(span: Span): Problem | undefined {
    return this.undecoded && this.slice(span).includes(undecodedMark) ? this.undecoded : undefined;
  }

  position(offset: number): Position {
    this.#lineStarts ??= findLineStarts(this.text);
    const line = bisectRight(this.#lineStarts, offset, 1);
    return { line, column: offset - this.#lineStarts[line - 1] + 1 };
  }
}

export function diagnosticAt(file: SourceFile, span: Pick<Span, 'start'>, problem: Problem): Diagnostic {
  return { ...problem, file: file.path, ...file.position(span.start) };
}

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}
