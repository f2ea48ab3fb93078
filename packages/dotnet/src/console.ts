import { ambient, type Core } from '#ecs-core';
import { formatComposite, formatValue } from './text/format.js';

const unfinishedLines = /* @__PURE__ */ new WeakMap<object, string>();

function write(text: string): void {
  const { core } = ambient;
  const stdout = (globalThis as { process?: { stdout?: { write(text: string): void } } }).process?.stdout;
  if (!core && stdout) {
    stdout.write(text);
    return;
  }
  const owner = core ?? globalThis;
  if (core && !unfinishedLines.has(core)) core.hooks.onShutdown('Release', () => finishLine(core));
  const lines = text.split('\n');
  lines[0] = (unfinishedLines.get(owner) ?? '') + lines[0];
  unfinishedLines.set(owner, lines.pop() ?? '');
  for (const message of lines) {
    if (core) core.log.write({ type: 'log', message });
    else console.log(message);
  }
}

function finishLine(core: Core): void {
  const message = unfinishedLines.get(core);
  if (message) core.log.write({ type: 'log', message });
}

const textOf = (value: unknown, values: unknown[]) =>
  values.length > 0
    ? formatComposite(value as string, values)
    : Array.isArray(value)
      ? value.join('')
      : formatValue(value);

/** .NET's `Console`. Lines go to the current world's log, or to standard output if there is no world. */
export class Console {
  /** Writes a value, or a format and its values. */
  static Write(value: unknown, ...values: unknown[]): void {
    write(textOf(value, values));
  }

  /** `Write`, and a line feed. */
  static WriteLine(value?: unknown, ...values: unknown[]): void {
    write(`${textOf(value, values)}\n`);
  }
}
