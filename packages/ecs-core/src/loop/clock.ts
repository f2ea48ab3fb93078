/**
 * Times are compared in ticks of 10 ns, with one tick of slack. Sixty steps of 1/60 then reach one second exactly,
 * although no double holds 1/60.
 */
export function ticksOf(seconds: number): number {
  return Math.round(seconds * 1e8);
}

/** The latest deadline, in ticks, that `now` has reached. */
export function reachedTicks(now: number): number {
  return ticksOf(now) + 1;
}

/** Undoes a float column's rounding, which is coarser than a tick: 0.6000000238 was written as 0.6. */
export function asWritten(seconds: number): number {
  const scale = seconds < 8 ? 1e6 : 1e4;
  const decimal = Math.round(seconds * scale) / scale;
  return Math.fround(decimal) === seconds ? decimal : seconds;
}

/** The deadline, in ticks, of a positive delay. It is never within the slack, so it needs time to pass. */
export function deadlineTicks(now: number, delay: number): number {
  return Math.max(ticksOf(now + asWritten(delay)), ticksOf(now) + 2);
}

/** A sum that carries its rounding error along (Kahan), so that it does not drift over millions of frames. */
class RunningSum {
  value = 0;
  private lost = 0;

  add(amount: number): number {
    if (amount === 0) return this.value;
    const corrected = amount - this.lost;
    const sum = this.value + corrected;
    this.lost = sum - this.value - corrected;
    this.value = sum;
    return sum;
  }
}

/** A world's clocks, in seconds. */
export class Clock {
  /** The host gives the steps anew in each frame. */
  static readonly $notState = ['chosenStep', 'requestedStep', 'onAdvance'];
  timeScale = 1;
  fixedDeltaTime = 0.02;
  maximumDeltaTime = 1 / 3;
  /** A step length that the user chose, which `maximumDeltaTime` therefore does not clamp. */
  chosenStep = 0;
  captureDeltaTime = 0;
  /** Frames a second for `world.start()`; 0 or less leaves it to the display, or else at 60. */
  targetFrameRate = -1;

  /** The length that the host gave to the running step. */
  requestedStep = 0;
  frameCount = 0;
  frameTime = 0;
  frameDeltaTime = 0;
  /** The time scale that this frame began with. */
  frameTimeScale = 1;
  smoothDeltaTime = 0;
  unscaledTime = 0;
  unscaledDeltaTime = 0;
  fixedTime = 0;
  inFixedTimeStep = false;
  /** What scripts read: the fixed clock inside a fixed step, else the frame's. */
  time = 0;
  deltaTime = 0;

  /** Told when a frame has begun. */
  readonly onAdvance: (() => void)[] = [];
  private readonly frameSum = new RunningSum();
  private readonly unscaledSum = new RunningSum();
  private readonly fixedSum = new RunningSum();
  private fixedStarted = false;

  /** Begins a frame. The first is at time 0. */
  advance(): void {
    const step = this.requestedStep;
    const clamped =
      step === this.chosenStep ? step : Math.min(step, Math.max(this.maximumDeltaTime, this.fixedDeltaTime));
    const delta = (this.captureDeltaTime > 0 ? this.captureDeltaTime : clamped) * this.timeScale;
    this.frameTimeScale = this.timeScale;
    this.deltaTime = this.frameDeltaTime = delta;
    this.unscaledDeltaTime = this.requestedStep;
    this.smoothDeltaTime += (delta - this.smoothDeltaTime) * (this.frameCount === 0 ? 1 : 0.2);
    if (this.frameCount++ > 0) {
      this.time = this.frameTime = this.frameSum.add(delta);
      this.unscaledTime = this.unscaledSum.add(this.requestedStep);
    }
    for (const listener of this.onAdvance) listener();
  }

  /** Enters the next fixed step if one is due; otherwise goes back to the frame's clock and returns false. */
  nextFixedStep(): boolean {
    const due = !this.fixedStarted || ticksOf(this.fixedTime + this.fixedDeltaTime) <= reachedTicks(this.frameTime);
    if (due && this.fixedStarted) this.fixedTime = this.fixedSum.add(this.fixedDeltaTime);
    this.fixedStarted = true;
    this.inFixedTimeStep = due;
    this.time = due ? this.fixedTime : this.frameTime;
    this.deltaTime = due ? this.fixedDeltaTime : this.frameDeltaTime;
    return due;
  }
}
