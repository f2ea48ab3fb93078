import { Component, Destroy, engineOf, SendMessageOptions } from '#facade';
import type { ReadonlyColor } from '#math';
import { bool, builtIn, choice, float, int, part } from '#schema';
import { CallLog, type RecordedCall } from '../call-log.js';
import { Renderer } from '../renderers/renderer.js';
import {
  ColorOverLifetimeModule,
  EmissionModule,
  EmitParams,
  MainModule,
  ParticleSystemStopAction,
  ShapeModule,
  SizeOverLifetimeModule,
} from './particle-modules.js';
import { MinMaxCurve, MinMaxGradient } from './particle-values.js';

/** What `Stop` does with the particles that are there. */
export enum ParticleSystemStopBehavior {
  /** They go at once. */
  StopEmittingAndClear = 0,
  /** They live out their time. */
  StopEmitting = 1,
}

/** Holds a particle system's materials and sorting. It draws nothing. */
export class ParticleSystemRenderer extends builtIn(Renderer, { name: 'ParticleSystemRenderer', classId: 199 }) {}

/** Keeps time as if it emitted particles, runs its stop action, and records its calls. It has no particles. */
export class ParticleSystem extends builtIn(Component, {
  name: 'ParticleSystem',
  classId: 198,
  disallowMultiple: true,
  properties: {
    /** Its timing and its particles' first values. */
    main: part(MainModule).notSaved().readOnly(),
    /** Its rates. */
    emission: part(EmissionModule).notSaved().readOnly(),
    /** Its shape. */
    shape: part(ShapeModule).notSaved().readOnly(),
    /** Its particles' colours. */
    colorOverLifetime: part(ColorOverLifetimeModule).notSaved().readOnly(),
    /** Its particles' sizes. */
    sizeOverLifetime: part(SizeOverLifetimeModule).notSaved().readOnly(),
    /** `main.duration`. */
    duration: float().sameAs('main.duration'),
    /** `main.loop`. */
    loop: bool().sameAs('main.loop'),
    /** `main.playOnAwake`. */
    playOnAwake: bool().sameAs('main.playOnAwake'),
    /** `main.stopAction`. */
    stopAction: choice(ParticleSystemStopAction).sameAs('main.stopAction'),
    /** `main.maxParticles`. */
    maxParticles: int().sameAs('main.maxParticles'),
    /** `emission.enabled`. */
    enableEmission: bool().sameAs('emission.enabled'),
  },
}) {
  /** The class of `main`. */
  static readonly MainModule = MainModule;
  /** The class of `emission`. */
  static readonly EmissionModule = EmissionModule;
  /** The class of `shape`. */
  static readonly ShapeModule = ShapeModule;
  /** The class of `colorOverLifetime`. */
  static readonly ColorOverLifetimeModule = ColorOverLifetimeModule;
  /** The class of `sizeOverLifetime`. */
  static readonly SizeOverLifetimeModule = SizeOverLifetimeModule;
  /** Values for one `Emit`. */
  static readonly EmitParams = EmitParams;
  /** A constant, a range or a curve. */
  static readonly MinMaxCurve = MinMaxCurve;
  /** A colour, a range or a gradient. */
  static readonly MinMaxGradient = MinMaxGradient;

  readonly #log = new CallLog();
  private $playback: 'stopped' | 'playing' | 'paused' = 'stopped';
  private $isEmitting = false;
  private $playedTime = 0;
  /** How long the youngest particle would still live. */
  private $lifeLeft = 0;

  /** The latest 100 calls of Play, Pause, Stop, Clear and Emit. */
  get calls(): readonly RecordedCall[] {
    return this.#log.calls;
  }

  /** Whether it emits, or particles would still be alive. */
  get isPlaying(): boolean {
    return this.$playback === 'playing';
  }

  /** Whether `Pause` holds it. */
  get isPaused(): boolean {
    return this.$playback === 'paused';
  }

  /** Whether it has ended, or never began. */
  get isStopped(): boolean {
    return this.$playback === 'stopped';
  }

  /** Whether it would be making particles. */
  get isEmitting(): boolean {
    return this.isPlaying && this.$isEmitting;
  }

  /** Always 0. */
  get particleCount(): number {
    return 0;
  }

  /** How many seconds into its loop it is. */
  get time(): number {
    return this.$playedTime;
  }
  set time(seconds: number) {
    this.$playedTime = seconds;
  }

  /** `main.startLifetime` as one number. */
  get startLifetime(): number {
    return this.main.startLifetime.Evaluate(0);
  }
  set startLifetime(seconds: number) {
    this.main.startLifetime = seconds;
  }

  /** `main.startColor` as one colour. */
  get startColor(): ReadonlyColor {
    return this.main.startColor.Evaluate(0);
  }
  set startColor(color: ReadonlyColor) {
    this.main.startColor = color;
  }

  /** `emission.rateOverTime` as one number. */
  get emissionRate(): number {
    return this.emission.rateOverTimeMultiplier;
  }
  set emissionRate(rate: number) {
    this.emission.rateOverTime = rate;
  }

  /** Starts it, or goes on after `Pause`. */
  Play(withChildren = true): void {
    for (const system of this.#record('Play', withChildren)) {
      if (!system.isPaused && !system.$isEmitting) [system.$playedTime, system.$isEmitting] = [0, true];
      system.$playback = 'playing';
    }
  }

  /** Holds its time. */
  Pause(withChildren = true): void {
    for (const system of this.#record('Pause', withChildren)) if (system.isPlaying) system.$playback = 'paused';
  }

  /** Ends the emission. It plays on for its particles' lifetime, unless they are cleared. */
  Stop(withChildren = true, stopBehavior = ParticleSystemStopBehavior.StopEmitting): void {
    for (const system of this.#record('Stop', withChildren)) {
      system.$isEmitting = false;
      if (stopBehavior === ParticleSystemStopBehavior.StopEmittingAndClear) system.$lifeLeft = 0;
      if (system.isPaused) system.$playback = 'playing';
      if (system.$lifeLeft <= 0) system.$playback = 'stopped';
    }
  }

  /** Ends the lives of its particles. */
  Clear(withChildren = true): void {
    for (const system of this.#record('Clear', withChildren)) system.$lifeLeft = 0;
  }

  /** Acts as if it had made some particles just now. */
  Emit(count: number): void;
  /** The same with values of their own. */
  Emit(emitParams: EmitParams, count: number): void;
  Emit(first: number | EmitParams, second = 0): void {
    const [own, count] = typeof first === 'number' ? [undefined, first] : [first.clone(), second];
    this.#log.add(this, 'Emit', ...(own ? [own, count] : [count]));
    if (count <= 0) return;
    this.$lifeLeft = Math.max(this.$lifeLeft, own?.startLifetime || this.startLifetime);
    if (this.isStopped) this.$playback = 'playing';
  }

  /** Whether it, or a system below it, has not ended. */
  IsAlive(withChildren = true): boolean {
    return this.#family(withChildren).some((system) => !system.isStopped);
  }

  /** @internal */
  OnEnable(): void {
    if (this.main.playOnAwake) this.Play(false);
  }

  /** @internal */
  OnDisable(): void {
    [this.$playback, this.$isEmitting, this.$playedTime, this.$lifeLeft] = ['stopped', false, 0, 0];
  }

  /** @internal */
  LateUpdate(): void {
    if (!this.isPlaying) return;
    const { duration, loop, simulationSpeed, useUnscaledTime } = this.main;
    const { clock } = engineOf(this).core;
    const seconds = (useUnscaledTime ? clock.unscaledDeltaTime : clock.deltaTime) * simulationSpeed;
    if (this.$isEmitting) {
      this.$playedTime += seconds;
      this.$lifeLeft = Math.max(this.$lifeLeft - seconds, this.startLifetime);
      if (this.$playedTime < duration) return;
      this.$playedTime = loop && duration > 0 ? this.$playedTime % duration : duration;
      this.$isEmitting = loop;
    } else {
      this.$lifeLeft -= seconds;
      if (this.$lifeLeft <= 0) this.#end();
    }
  }

  #end(): void {
    const { stopAction } = this.main;
    this.$playback = 'stopped';
    if (stopAction === ParticleSystemStopAction.Destroy) Destroy(this.gameObject);
    else if (stopAction === ParticleSystemStopAction.Disable) this.gameObject.SetActive(false);
    else if (stopAction === ParticleSystemStopAction.Callback)
      this.SendMessage('OnParticleSystemStopped', undefined, SendMessageOptions.DontRequireReceiver);
  }

  #family(withChildren: boolean): ParticleSystem[] {
    if (!this.gameObject.activeInHierarchy) return [];
    return withChildren ? systemsBelow(this) : [this];
  }

  #record(method: string, withChildren: boolean): ParticleSystem[] {
    const family = this.#family(withChildren);
    for (const system of family) system.#log.add(system, method);
    return family;
  }
}

/** The types that Unity nests in the class. */
export declare namespace ParticleSystem {
  /** The class of `main`. */
  type MainModule = InstanceType<typeof ParticleSystem.MainModule>;
  /** The class of `emission`. */
  type EmissionModule = InstanceType<typeof ParticleSystem.EmissionModule>;
  /** The class of `shape`. */
  type ShapeModule = InstanceType<typeof ParticleSystem.ShapeModule>;
  /** The class of `colorOverLifetime`. */
  type ColorOverLifetimeModule = InstanceType<typeof ParticleSystem.ColorOverLifetimeModule>;
  /** The class of `sizeOverLifetime`. */
  type SizeOverLifetimeModule = InstanceType<typeof ParticleSystem.SizeOverLifetimeModule>;
  /** Values for one `Emit`. */
  type EmitParams = InstanceType<typeof ParticleSystem.EmitParams>;
  /** A constant, a range or a curve. */
  type MinMaxCurve = InstanceType<typeof ParticleSystem.MinMaxCurve>;
  /** A colour, a range or a gradient. */
  type MinMaxGradient = InstanceType<typeof ParticleSystem.MinMaxGradient>;
}

/** Not in the class: tsc breaks a static block that names its class if a #private method names it too. */
function systemsBelow(system: ParticleSystem): ParticleSystem[] {
  return system.GetComponentsInChildren(ParticleSystem);
}
