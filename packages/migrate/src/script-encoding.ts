import { type SyntaxTree, searchSyntax } from '#csharp';
import { type DecodedText, type Diagnostic, diagnosticAt, type Span, undecodedMark, undecodedOffsets } from '#source';

/**
 * A script's syntax errors, and what is wrong with its encoding. Bytes that did not decode are an error in each string
 * and in each line that they keep from being parsed. Those that are left lie in comments, and share one warning.
 */
export function readingFindings(tree: SyntaxTree, { undecoded, doubtful }: DecodedText): Diagnostic[] {
  const { file, diagnostics, inactive } = tree;
  const warnings = doubtful ? [diagnosticAt(file, { start: file.text.search(/\P{ASCII}/u) }, doubtful)] : [];
  if (!undecoded) return [...warnings, ...diagnostics];
  const lineAt = (start: number) => file.position(start).line;
  const offsets = undecodedOffsets(file.text);
  const lines = new Set(offsets.map(lineAt));
  const strings = undecodedStrings(tree).flatMap((span) =>
    undecodedOffsets(file.slice(span)).map((at) => diagnosticAt(file, { start: span.start + at }, undecoded)),
  );
  const isCaused = ({ code, line = 0 }: Diagnostic) => code === 'syntax' && lines.has(line);
  const errors = [...strings, ...diagnostics.map((each) => (isCaused(each) ? { ...each, ...undecoded } : each))];
  const errorLines = new Set(errors.map(({ line }) => line));
  const start = offsets.find(
    (at) => !errorLines.has(lineAt(at)) && !inactive.some((span) => span.start <= at && at < span.end),
  );
  if (start === undefined) return [...warnings, ...errors];
  const message = `${undecoded.message} Comments show them as ${undecodedMark}.`;
  return [...warnings, ...errors, diagnosticAt(file, { start }, { ...undecoded, severity: 'warning', message })];
}

function undecodedStrings({ file, root }: SyntaxTree): Span[] {
  const spans: Span[] = [];
  searchSyntax(root, (node) => {
    const isText = node.kind === 'Literal' || node.kind === 'InterpolatedString';
    if (isText && file.undecodedIn(node)) spans.push(node);
    return !isText;
  });
  return spans;
}
