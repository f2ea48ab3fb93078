import { currentCore, type LogEntry } from '#ecs-core';

/** As in Unity, a value's own `ToString` decides, and null prints as "Null". */
export function textOf(value: unknown, format?: string): string {
  if (value == null) return 'Null';
  const { ToString } = value as { ToString?: unknown };
  return String(typeof ToString === 'function' ? ToString.call(value, format) : value);
}

/** Writes a value to the current world's log. `context` is the object that the message is about. */
export function logValue(type: LogEntry['type'], value: unknown, context?: object | null): void {
  const message = textOf(value);
  currentCore().log.write(context ? { type, message, context } : { type, message });
}
