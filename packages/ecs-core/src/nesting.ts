/*
 * Stops callbacks that cause each other without end.
 *
 * The engine catches what each callback throws, so a stack overflow would end only the innermost. It could strike in
 * the middle of the engine's own work, and a callback that causes two others would go on for ever. So a deep call is
 * made only while there is room on the stack; once there is none, no other is made until the outermost has returned.
 */
import type { Log } from './log.js';

/** No stack runs out before this, so shallower calls are not checked. */
const safeDepth = 16;
/** Passed as arguments, it tests for 64 kB of stack: enough for the engine's deepest work, V8's compiler and the log. */
const stackProbe = /* @__PURE__ */ new Array<number>(8192).fill(0);
/** Few enough that a recursion with frames of 400 bytes cannot use up those 64 kB between two checks. */
const callsBetweenChecks = 128;

function hasRoom(): boolean {
  try {
    return Reflect.apply(() => true, undefined, stackProbe);
  } catch {
    return false;
  }
}

export class Nesting {
  readonly #log: Log;
  #depth = 0;
  #isRunaway = false;
  #callsUntilCheck = callsBetweenChecks;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Whether a callback of `owner` may run. If so, call `leave` after it. */
  enter(owner: object | null): boolean {
    if ((this.#depth >= safeDepth || this.#isRunaway) && this.#refuses(owner)) return false;
    this.#depth++;
    return true;
  }

  leave(): void {
    if (--this.#depth !== 0 || !this.#isRunaway) return;
    this.#isRunaway = false;
    this.#log.unwinding = undefined;
  }

  /**
   * Call before work that an overflow must not cut in half, as a script's own recursion may have filled the stack. That
   * takes many calls, so looking now and then is enough.
   */
  checkRoom(): void {
    if (--this.#callsUntilCheck < 0) this.#checkRoomNow();
  }

  #checkRoomNow(): void {
    if (hasRoom()) {
      this.#callsUntilCheck = callsBetweenChecks;
      return;
    }
    if (this.#log.unwinding) throw this.#log.unwinding;
    this.#isRunaway = this.#depth > 0;
    throw new RangeError('Maximum call stack size exceeded. Look for a method that calls itself without end.');
  }

  #refuses(owner: object | null): boolean {
    if (this.#isRunaway) return true;
    if (hasRoom()) return false;
    this.#isRunaway = true;
    const error = new RangeError(
      `Maximum call stack size exceeded: callbacks are nested ${this.#depth} deep, and the rest are skipped. Look for one that causes itself, such as an Awake that instantiates its own object.`,
    );
    this.#log.exception(error, owner ?? undefined);
    this.#log.unwinding = error;
    return true;
  }
}
