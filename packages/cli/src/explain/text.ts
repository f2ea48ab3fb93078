import type { Allocation, FunctionReport } from '#compiler';
import { counted, number } from '../output/format.js';
import type { ExplainedModule } from './explanation.js';

const width = 110;
const labelWidth = 13;

/** `hidden` counts the functions that are left out for not being hot. */
export function explanationText(modules: readonly ExplainedModule[], hidden: number): string {
  const sections = modules.flatMap((module) => module.functions.map((report) => functionText(module, report)));
  const reports = modules.flatMap(({ functions }) => functions);
  return `${[...sections, summary(reports, hidden)].join('\n\n')}\n`;
}

function functionText(module: ExplainedModule, report: FunctionReport): string {
  const { name, line, hot, inlined, reusedFields, allocations, code } = report;
  const codeLines = code === undefined ? [] : ['', ...code.replace(/^\n/, '').split(/\r?\n/)];
  return [
    `${name}  ${module.file}:${line}${hot ? '' : '  (not hot)'}`,
    `  ${outcome(report)}`,
    ...labelled('inlined', wrapped(inlined)),
    ...labelled('overwrites', wrapped(reusedFields)),
    ...labelled('allocates', allocationLines(module, allocations)),
    ...codeLines.map((text) => `  ${text}`.trimEnd()),
  ].join('\n');
}

function outcome({ leftBecause, removed, allocations }: FunctionReport): string {
  if (leftBecause !== undefined) return `left as written: ${leftBecause}`;
  const facts = [
    removed > 0 && `${counted(removed, 'temporary object')} removed`,
    allocations.length > 0 ? counted(allocations.length, 'allocation') : 'allocates nothing itself',
  ];
  return `compiled: ${facts.filter(Boolean).join(', ')}`;
}

function allocationLines({ file, lines }: ExplainedModule, allocations: readonly Allocation[]): string[] {
  const ordered = allocations.toSorted((a, b) => a.line - b.line || a.column - b.column);
  return ordered.flatMap(({ line, column, what, reason }, index) => {
    const next = ordered[index + 1];
    const sharesPlace = next?.line === line && next.column === column;
    return [`${file}:${line}:${column}  ${what} ${reason}`, ...(sharesPlace ? [] : excerpt(lines[line - 1], column))];
  });
}

/** The line, or the part of it that fits, above a mark at the column. */
function excerpt(text: string, column: number): string[] {
  const room = width - labelWidth - 3;
  const start = Math.max(text.search(/\S/), text.length > room ? column - 1 - room / 2 : 0);
  const shown = text.slice(start, start + room).replace(/\p{Cc}/gu, ' ');
  return [`  ${shown}`.trimEnd(), `  ${'^'.padStart(column - start)}`];
}

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => `  ${index === 0 ? label : ''}`.padEnd(labelWidth + 1) + line);
}

function wrapped(names: readonly string[]): string[] {
  const lines: string[] = [];
  for (const [index, name] of names.entries()) {
    const word = index < names.length - 1 ? `${name},` : name;
    const last = lines.at(-1);
    if (last !== undefined && labelWidth + last.length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function summary(reports: readonly FunctionReport[], hidden: number): string {
  const others = hidden > 0 ? ` --all shows ${number(hidden)} more, not hot.` : '';
  if (reports.length === 0) return `There is no tick method or coroutine here.${others}`;
  const left = reports.filter(({ leftBecause }) => leftBecause !== undefined).length;
  const places = reports.reduce((count, { allocations }) => count + allocations.length, 0);
  const outcomes = `${number(reports.length - left)} compiled, ${number(left)} left as written`;
  return `${counted(reports.length, 'function')}: ${outcomes}; ${counted(places, 'allocation')}.${others}`;
}
