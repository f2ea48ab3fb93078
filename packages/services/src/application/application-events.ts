import { Emitter, type LogEntry, type Plugin, type PluginHooks } from '#ecs-core';
import type { Engine } from '#facade';

/** The kind of a log message. */
export enum LogType {
  /** From `Debug.LogError`, a failed assertion or the engine. */
  Error = 0,
  /** Kept for Unity's sake. A failed assertion is an `Error`. */
  Assert = 1,
  /** From `Debug.LogWarning` or the engine. */
  Warning = 2,
  /** From `Debug.Log`. */
  Log = 3,
  /** Something was thrown. */
  Exception = 4,
}

const logTypes = { log: LogType.Log, warning: LogType.Warning, error: LogType.Error, exception: LogType.Exception };

/** One world's listeners to `Application`. */
export class ApplicationEvents implements Plugin {
  readonly quitting = new Emitter<[]>();
  readonly wantsToQuit = new Emitter<[]>();
  readonly logMessageReceived = new Emitter<[message: string, stackTrace: string, type: LogType]>();
  readonly #engine: Engine;
  #isEmitting = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.log.listeners.push((entry) => this.#emitLog(entry));
  }

  install({ onShutdown }: PluginHooks): void {
    onShutdown('Quit', () => this.quitting.emit(this.#engine.log));
  }

  /** Asks every listener. One that throws is logged, and does not cancel the quit. */
  mayQuit(): boolean {
    return this.wantsToQuit.emit(this.#engine.log);
  }

  #emitLog({ type, message, error }: LogEntry): void {
    // What a listener logs or throws does not come back to it, which would never end.
    if (this.#isEmitting) return;
    this.#isEmitting = true;
    const stackTrace = (error instanceof Error && error.stack) || '';
    this.logMessageReceived.emit(this.#engine.log, message, stackTrace, logTypes[type]);
    this.#isEmitting = false;
  }
}
