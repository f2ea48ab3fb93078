import { currentCore, type LogEntry } from '#ecs-core';
import { currentEngine, type EngineObject, logValue } from '#facade';
import { type AnyVector, type ReadonlyColor, Vector3 } from '#math';
import { Host } from '../application/host.js';
import { Drawing, lineBetween } from '../drawing/drawing.js';
import { formatText } from './log-text.js';

/** Writes to the current world's log. `context` is the object that a message is about. */
export class Debug {
  private constructor() {}

  /** Logs a message. */
  static Log(message: unknown, context?: EngineObject | null): void {
    logValue('log', message, context);
  }

  /** Logs a warning. */
  static LogWarning(message: unknown, context?: EngineObject | null): void {
    logValue('warning', message, context);
  }

  /** Logs an error. */
  static LogError(message: unknown, context?: EngineObject | null): void {
    logValue('error', message, context);
  }

  /** Logs an exception as if a script had thrown it. */
  static LogException(error: unknown, context?: EngineObject | null): void {
    currentCore().log.exception(error, context ?? undefined);
  }

  /** Logs an error unless the condition holds. */
  static Assert(condition: unknown, message: unknown = 'Assertion failed', context?: EngineObject | null): void {
    if (!condition) logValue('error', message, context);
  }

  /** Logs the error of a failed assertion. */
  static LogAssertion(message: unknown, context?: EngineObject | null): void {
    logValue('error', message, context);
  }

  /** Logs a message in .NET's format, such as `'{0} has {1:F1}'`. A context may come first. */
  static LogFormat(formatOrContext: string | EngineObject | null, ...values: unknown[]): void {
    writeFormatted('log', [formatOrContext, ...values]);
  }

  /** `LogFormat` for a warning. */
  static LogWarningFormat(formatOrContext: string | EngineObject | null, ...values: unknown[]): void {
    writeFormatted('warning', [formatOrContext, ...values]);
  }

  /** `LogFormat` for an error. */
  static LogErrorFormat(formatOrContext: string | EngineObject | null, ...values: unknown[]): void {
    writeFormatted('error', [formatOrContext, ...values]);
  }

  /** `LogFormat` for a failed assertion. */
  static LogAssertionFormat(formatOrContext: string | EngineObject | null, ...values: unknown[]): void {
    Debug.LogErrorFormat(formatOrContext, ...values);
  }

  /** `LogErrorFormat`, unless the condition holds. */
  static AssertFormat(condition: unknown, formatOrContext: string | EngineObject | null, ...values: unknown[]): void {
    if (!condition) writeFormatted('error', [formatOrContext, ...values]);
  }

  /** Records a line while `world.drawing` is enabled. It lasts for `duration` unscaled seconds, and at least one frame. */
  static DrawLine(start: AnyVector, end: AnyVector, color?: ReadonlyColor, duration = 0, depthTest = true): void {
    const drawing = currentEngine().service(Drawing);
    if (drawing.enabled) drawing.add(lineBetween(start, end, color, depthTest), duration);
  }

  /** `DrawLine` from `start` to `start + direction`. */
  static DrawRay(start: AnyVector, direction: AnyVector, color?: ReadonlyColor, duration = 0, depthTest = true): void {
    Debug.DrawLine(start, Vector3.from(start).add(Vector3.from(direction)), color, duration, depthTest);
  }

  /** Pauses a world that runs in real time after this frame, until `world.start()`. Plain steps go on. */
  static Break(): void {
    currentEngine().service(Host).stopRealTime();
  }

  /** Always true, as assertions are never left out. */
  static get isDebugBuild(): boolean {
    return true;
  }
}

function writeFormatted(type: LogEntry['type'], parts: unknown[]): void {
  const [context, format, ...values] = typeof parts[0] === 'string' ? [undefined, ...parts] : parts;
  logValue(type, formatText(String(format), values), context as EngineObject | undefined);
}
