import { ambient, type Clock, currentCore, describeValue } from '#ecs-core';
import { currentEngine } from './objects/current-engine.js';

/** V8 folds a module's own constant into the code, but loads and checks an import at every use. */
const worlds = ambient;

/** Unity's lower limit. It also keeps `fixedDeltaTime = 0.02 * timeScale` safe while paused. */
const shortestFixedStep = 0.0001;

/** The current world's clocks, in seconds. */
export class Time {
  private constructor() {}

  /** The scaled length of this frame; in a fixed step, `fixedDeltaTime`. */
  static get deltaTime(): number {
    return (worlds.core ?? currentCore()).clock.deltaTime;
  }

  /** The scaled time at the start of this frame; in a fixed step, `fixedTime`. */
  static get time(): number {
    return currentCore().clock.time;
  }

  /** The same as `time`, which is a double already. */
  static get timeAsDouble(): number {
    return Time.time;
  }

  /** `time` since the last scene load that replaced the others. */
  static get timeSinceLevelLoad(): number {
    return Math.max(0, Time.time - currentEngine().levelLoadTime);
  }

  /** The same as `timeSinceLevelLoad`. */
  static get timeSinceLevelLoadAsDouble(): number {
    return Time.timeSinceLevelLoad;
  }

  /** How many frames have begun. */
  static get frameCount(): number {
    return currentCore().clock.frameCount;
  }

  /** A running average of `deltaTime`. */
  static get smoothDeltaTime(): number {
    return currentCore().clock.smoothDeltaTime;
  }

  /** The time at the start of this frame, neither scaled nor clamped; in a fixed step, `fixedUnscaledTime`. */
  static get unscaledTime(): number {
    const { clock } = currentCore();
    return clock.inFixedTimeStep ? Time.fixedUnscaledTime : clock.unscaledTime;
  }

  /** The same as `unscaledTime`. */
  static get unscaledTimeAsDouble(): number {
    return Time.unscaledTime;
  }

  /** The length of this frame, neither scaled nor clamped; in a fixed step, `fixedUnscaledDeltaTime`. */
  static get unscaledDeltaTime(): number {
    const { clock } = currentCore();
    return clock.inFixedTimeStep ? Time.fixedUnscaledDeltaTime : clock.unscaledDeltaTime;
  }

  /** The time of the latest fixed step. */
  static get fixedTime(): number {
    return currentCore().clock.fixedTime;
  }

  /** The same as `fixedTime`. */
  static get fixedTimeAsDouble(): number {
    return Time.fixedTime;
  }

  /** The unscaled time of the latest fixed step. */
  static get fixedUnscaledTime(): number {
    const { clock } = currentCore();
    return clock.unscaledTime - unscale(clock, clock.frameTime - clock.fixedTime);
  }

  /** The same as `fixedUnscaledTime`. */
  static get fixedUnscaledTimeAsDouble(): number {
    return Time.fixedUnscaledTime;
  }

  /** The unscaled length of a fixed step. */
  static get fixedUnscaledDeltaTime(): number {
    const { clock } = currentCore();
    return unscale(clock, clock.fixedDeltaTime);
  }

  /** Whether a fixed step is running. */
  static get inFixedTimeStep(): boolean {
    return currentCore().clock.inFixedTimeStep;
  }

  /** Wall-clock time since the world was made. Unlike the other clocks, it differs from run to run. */
  static get realtimeSinceStartup(): number {
    return (performance.now() - currentEngine().createdAt) / 1000;
  }

  /** The same as `realtimeSinceStartup`. */
  static get realtimeSinceStartupAsDouble(): number {
    return Time.realtimeSinceStartup;
  }

  /** How fast scaled time passes, from the next frame on. A negative value is ignored with a warning. */
  static get timeScale(): number {
    return currentCore().clock.timeScale;
  }
  static set timeScale(scale: number) {
    const { clock, log } = currentCore();
    if (scale < 0) log.warning(`Time.timeScale cannot be negative, so ${scale} is ignored. Use 0 to pause.`);
    else clock.timeScale = finite('timeScale', scale);
  }

  /** The scaled length of a fixed step: 0.02 at first, and never below 0.0001. */
  static get fixedDeltaTime(): number {
    return currentCore().clock.fixedDeltaTime;
  }
  static set fixedDeltaTime(seconds: number) {
    currentCore().clock.fixedDeltaTime = Math.max(finite('fixedDeltaTime', seconds), shortestFixedStep);
  }

  /** A longer frame counts as this long, before scaling: 1/3 at first, and never below `fixedDeltaTime`. */
  static get maximumDeltaTime(): number {
    const { clock } = currentCore();
    return Math.max(clock.maximumDeltaTime, clock.fixedDeltaTime);
  }
  static set maximumDeltaTime(seconds: number) {
    currentCore().clock.maximumDeltaTime = seconds === Infinity ? seconds : finite('maximumDeltaTime', seconds);
  }

  /** While above 0, every frame counts as this long, whatever step was given. */
  static get captureDeltaTime(): number {
    return currentCore().clock.captureDeltaTime;
  }
  static set captureDeltaTime(seconds: number) {
    currentCore().clock.captureDeltaTime = Math.max(finite('captureDeltaTime', seconds), 0);
  }

  /** `captureDeltaTime` as frames a second, or 0. */
  static get captureFramerate(): number {
    return Time.captureDeltaTime > 0 ? Math.round(1 / Time.captureDeltaTime) : 0;
  }
  static set captureFramerate(rate: number) {
    Time.captureDeltaTime = finite('captureFramerate', rate) > 0 ? 1 / rate : 0;
  }
}

function unscale(clock: Clock, seconds: number): number {
  return clock.frameTimeScale > 0 ? seconds / clock.frameTimeScale : seconds;
}

function finite(name: string, value: number): number {
  if (Number.isFinite(value)) return value;
  throw new RangeError(`Time.${name} cannot be ${describeValue(value)}. Give a finite number.`);
}
