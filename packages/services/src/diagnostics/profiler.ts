import { currentCore } from '#ecs-core';
import { Disposal } from '#facade';

/** Marks stretches of a script for the current world's profiler. While that is off, they are not timed. */
export class Profiler {
  private constructor() {}

  /** Whether the profiler is measuring. Setting it is `world.profiler.start()` or `stop()`. */
  static get enabled(): boolean {
    return currentCore().profiler.active;
  }
  static set enabled(enabled: boolean) {
    if (enabled) currentCore().profiler.start();
    else currentCore().profiler.stop();
  }

  /** Opens a sample. Samples nest, and one that is left open ends with the system that runs the script. */
  static BeginSample(name: string, _context?: object): void {
    currentCore().profiler.begin('marker', name);
  }

  /** Closes the innermost open sample, if there is one. */
  static EndSample(): void {
    const { profiler } = currentCore();
    if (profiler.active) profiler.endMarker();
  }
}

const scope = /* @__PURE__ */ new Disposal(() => Profiler.EndSample());

/** A named sample. It belongs to no world, so it can be a static field. */
export class ProfilerMarker {
  /** The name in reports and traces. */
  readonly name: string;

  /** Takes the name to report. */
  constructor(name: string) {
    this.name = String(name);
  }

  /** Opens the sample. */
  Begin(_context?: object): void {
    Profiler.BeginSample(this.name);
  }

  /** Closes the innermost open sample. */
  End(): void {
    Profiler.EndSample();
  }

  /** Opens the sample. Disposing of the result closes it. */
  Auto(): Disposable & { Dispose(): void } {
    this.Begin();
    return scope;
  }
}
