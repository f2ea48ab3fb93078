import { addSegment, GenMapping, setSourceContent, toEncodedMap } from '@jridgewell/gen-mapping';
import { type Code, Excerpt, Link, Origin } from '../code/code.js';
import type { Place } from '../report.js';

interface File {
  readonly path: string;
  readonly text: string;
}

interface Change {
  readonly start: number;
  readonly end: number;
  readonly code: () => Code;
}

/** Text, in which each `Origin` says where what follows came from. */
export type Output = (string | Origin)[];

/** Replaces ranges of a file. A replacement may hold excerpts of the file, with the replacements within them. */
export class Rewriter {
  readonly #changes: Change[] = [];
  readonly #declared = new Set<Link>();

  constructor(readonly file: File) {}

  get isEmpty(): boolean {
    return this.#changes.length === 0;
  }

  /** Ranges may nest, but neither overlap nor be the same. */
  replace({ start, end }: { start: number; end: number }, code: () => Code): void {
    const index = this.#changes.findIndex((other) => other.start > start || (other.start === start && other.end < end));
    this.#changes.splice(index < 0 ? this.#changes.length : index, 0, { start, end, code });
  }

  /** Turns code into text, and declares each link that it uses. */
  render(code: Code, output: Output = []): Output {
    for (const piece of code) {
      if (piece instanceof Excerpt) this.#excerpt(piece, output);
      else if (piece instanceof Link) this.#link(piece, output);
      else output.push(piece as string | Origin);
    }
    return output;
  }

  #link(link: Link, output: Output): void {
    output.push(link.name);
    if (this.#declared.has(link)) return;
    this.#declared.add(link);
    link.declare();
  }

  #excerpt({ start, end, bare }: Excerpt, output: Output): void {
    let copied = start;
    for (const change of this.#changes) {
      if (change.start < copied || change.end > end || (bare && change.start === start && change.end === end)) continue;
      this.#copy(copied, change.start, output);
      output.push(new Origin(change.start));
      this.render(change.code(), output);
      copied = change.end;
    }
    this.#copy(copied, end, output);
  }

  #copy(start: number, end: number, output: Output): void {
    for (const token of this.file.text.slice(start, end).matchAll(/\s+|[\p{ID_Continue}$#]+|./gsu)) {
      if (token[0].trim()) output.push(new Origin(start + token.index));
      output.push(token[0]);
    }
  }
}

const lineBreak = /\r\n?|[\n\u2028\u2029]/g;
const lineStarts = new WeakMap<File, number[]>();

export function placeIn(file: File, offset: number): Place {
  const starts = lineStarts.get(file) ?? [
    0,
    ...Array.from(file.text.matchAll(lineBreak), (end) => end.index + end[0].length),
  ];
  lineStarts.set(file, starts);
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle] <= offset) low = middle;
    else high = middle;
  }
  return { line: low + 1, column: offset - starts[low] + 1 };
}

/** Code as text to read, with nothing declared or replaced. */
export function spell(code: Code, { text }: File): string {
  const spelled = code.map((piece) => {
    if (piece instanceof Excerpt) return text.slice(piece.start, piece.end);
    return piece instanceof Link ? piece.name : typeof piece === 'string' ? piece : '';
  });
  return spelled.join('');
}

export function textOf(output: Output): string {
  return output.filter((piece) => typeof piece === 'string').join('');
}

export function sourceMapOf(output: Output, own: File): string {
  const map = new GenMapping();
  setSourceContent(map, own.path, own.text);
  let [line, column] = [0, 0];
  for (const piece of output) {
    if (piece instanceof Origin) {
      const place = placeIn(piece.file ?? own, piece.offset);
      addSegment(map, line, column, (piece.file ?? own).path, place.line - 1, place.column - 1);
      continue;
    }
    column += piece.length;
    for (const end of piece.matchAll(lineBreak)) {
      line++;
      column = piece.length - end.index - end[0].length;
    }
  }
  return JSON.stringify(toEncodedMap(map));
}
