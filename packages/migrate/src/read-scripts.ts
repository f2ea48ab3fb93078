import { join } from 'node:path';
import { parse, type SyntaxTree } from '#csharp';
import { readFile, type Source, UnreadableFile } from '#importer';
import { type DecodedText, type Diagnostic, decodeText, limits, type Problem, SourceFile } from '#source';
import { editorContents, editorPlaces } from './editor-code.js';
import { readingFindings } from './script-encoding.js';

export interface Scripts {
  readonly trees: SyntaxTree[];
  readonly skipped: { readonly file: string; readonly reason: string }[];
  readonly findings: Diagnostic[];
  /** How many could not be read at all. */
  refused: number;
}

function readText(path: string, encoding: string): DecodedText | Problem {
  try {
    const decoded = decodeText(readFile(path, limits.fileBytes), encoding);
    if (!decoded.text.slice(0, 256).includes('\0')) return decoded;
    return {
      severity: 'error',
      code: 'binary-file',
      message: 'The file is binary, or UTF-16 without a byte-order mark.',
      remedy: 'Restore it from version control, save it as UTF-8, or pass --encoding utf-16le or utf-16be.',
    };
  } catch (error) {
    if (error instanceof UnreadableFile) return error.problem;
    throw error;
  }
}

/** Reads and parses the C# that a player would have. */
export function readScripts(
  source: Source,
  defines: readonly string[],
  onProgress: (fraction: number) => void,
): Scripts {
  const scripts: Scripts = { trees: [], skipped: [], findings: [], refused: 0 };
  const placeReason = editorPlaces(source, scripts.findings);
  const paths = source.paths.filter((path) => /\.cs$/i.test(path));
  for (const [index, file] of paths.entries()) {
    onProgress(index / paths.length);
    const read = placeReason(file) ?? readText(join(source.root, file), source.encoding);
    if (typeof read === 'string') scripts.skipped.push({ file, reason: read });
    else if ('text' in read) {
      const tree = parse(new SourceFile(file, read.text, read.undecoded), { defines });
      const reason = editorContents(tree);
      if (reason) scripts.skipped.push({ file, reason });
      else {
        scripts.trees.push(tree);
        for (const finding of readingFindings(tree, read)) scripts.findings.push(finding);
      }
    } else {
      scripts.findings.push({ ...read, file });
      scripts.refused++;
    }
  }
  return scripts;
}
