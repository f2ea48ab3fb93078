import { type EngineObject, engineOf } from '#facade';

/** One call to a component that only records what it is asked to do. */
export interface RecordedCall {
  /** The frame in which it was made. */
  readonly frame: number;
  /** The method's name, such as "Play". */
  readonly method: string;
  /** What it was about: a clip, a name, a value. */
  readonly arguments: readonly unknown[];
}

const keptCalls = 100;

/** The latest calls, so that a long run does not grow without end. */
export class CallLog {
  readonly calls: RecordedCall[] = [];

  add(owner: EngineObject, method: string, ...values: unknown[]): void {
    const frame = engineOf(owner).core.clock.frameCount;
    if (this.calls.push({ frame, method, arguments: values }) > keptCalls) this.calls.shift();
  }
}
