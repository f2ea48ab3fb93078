import type { OutputFile } from '#importer';
import type { Diagnostic, Severity } from '#source';

/** What report.json holds. */
export interface Report {
  readonly format: 'playerloop-migration-report';
  readonly version: 1;
  readonly summary: {
    /** C# files, without the skipped ones. */
    readonly scripts: number;
    /** Those with no error. */
    readonly complete: number;
    readonly lines: number;
    readonly scenes: number;
    readonly prefabs: number;
    readonly errors: number;
    readonly warnings: number;
    readonly notes: number;
  };
  /** By severity, file and line. */
  readonly findings: readonly Diagnostic[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
  readonly scripts: readonly { readonly file: string; readonly output: string; readonly errors: number }[];
  readonly scenes: readonly string[];
}

const sections: readonly (readonly [Severity, title: string, meaning: string])[] = [
  [
    'error',
    'Not migrated',
    'In a script, each of these keeps its C# in a comment, and throws if it is reached. A file or a prefab instance is left out.',
  ],
  ['warning', 'May behave differently', 'The rest of each file was migrated.'],
  ['note', 'Worth knowing', 'Nothing is wrong in these places.'],
];

/** Without repeats. */
export function sortFindings(findings: readonly Diagnostic[]): Diagnostic[] {
  const rank = ({ severity }: Diagnostic) => sections.findIndex(([each]) => each === severity);
  const byText = new Map(findings.map((each) => [[each.file, each.line, each.column, each.message].join('\n'), each]));
  return [...byText.values()].sort(
    (a, b) => rank(a) - rank(b) || Number(a.file > b.file) - Number(a.file < b.file) || (a.line ?? 0) - (b.line ?? 0),
  );
}

/** As editors and terminals link to it. */
export function placeOf({ file, line, column }: Diagnostic): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

/** Names and messages hold users' text, which must not turn into Markdown or HTML. */
function plain(text: string): string {
  const entities: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
  return text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .replace(/[<>&]|[\\`*[\]|~]|\b_|_\b/g, (mark) => entities[mark] ?? `\\${mark}`);
}

function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.map(plain).join(' | ')} |`).join('\n');
}

function markdown({ summary, findings, skipped }: Report): string {
  const { scripts, complete, scenes, prefabs } = summary;
  const parts = [
    '# Migration report',
    table(['scripts', 'of which complete', 'scenes', 'prefabs'], [[scripts, complete, scenes, prefabs].map(String)]),
  ];
  for (const [severity, title, meaning] of sections) {
    const rows = findings
      .filter((each) => each.severity === severity)
      .map((each) => [placeOf(each), each.message, each.remedy]);
    if (rows.length > 0) parts.push(`## ${title} (${rows.length})`, meaning, table(['where', 'what', 'remedy'], rows));
  }
  const skippedRows = skipped.map(({ file, reason }) => [file, reason]);
  if (skipped.length > 0)
    parts.push(`## Skipped as editor-only (${skipped.length})`, table(['file', 'why'], skippedRows));
  return `${parts.join('\n\n')}\n`;
}

export function reportFiles(report: Report): OutputFile[] {
  return [
    { path: 'report.md', text: markdown(report) },
    { path: 'report.json', text: `${JSON.stringify(report, null, 2)}\n` },
  ];
}
