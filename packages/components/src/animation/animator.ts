import { Behaviour, engineOf, isAlive } from '#facade';
import { exp } from '#math';
import { bool, builtIn, choice, float, reference } from '#schema';
import { CallLog, type RecordedCall } from '../call-log.js';
import { hashOfName, nameFrom } from '../name-hash.js';
import {
  type AnimatorControllerParameter,
  AnimatorStateInfo,
  RuntimeAnimatorController,
} from './animator-controller.js';

/** Which clock an animator follows. */
export enum AnimatorUpdateMode {
  /** Scaled time. */
  Normal = 0,
  /** Scaled time too. */
  AnimatePhysics = 1,
  /** The newer name of `AnimatePhysics`. */
  Fixed = AnimatePhysics,
  /** Unscaled time. */
  UnscaledTime = 2,
}

/**
 * Keeps parameters and the state that `Play` named, and records its calls. It moves nothing, takes no transitions and
 * sends no animation events. Each method takes a name, or the number from `StringToHash`.
 */
export class Animator extends builtIn(Behaviour, {
  name: 'Animator',
  classId: 95,
  disallowMultiple: true,
  properties: {
    /** Gives the parameters' first values and the first states. */
    runtimeAnimatorController: reference(() => RuntimeAnimatorController).savedAs('m_Controller'),
    /** Whether its clips move the object itself. */
    applyRootMotion: bool().noEffect(),
    /** How fast a state's time passes. */
    speed: float(1),
    /** Which clock that follows. */
    updateMode: choice(AnimatorUpdateMode).omitDefault(),
  },
}) {
  readonly #log = new CallLog();
  private readonly $values = new Map<string, number>();
  private readonly $weights: number[] = [1];
  /** By layer. `start` is a reading of `#elapsed`. */
  private $states: { readonly name: string; readonly start: number }[] = [];
  /** The animator's own time is worked out when asked for, so that an idle one costs nothing. */
  private $lap = { elapsed: 0, clock: 0, speed: 0, unscaled: false };

  /** The number that stands for a name. It needs no world. */
  static StringToHash(name: string): number {
    return hashOfName(name);
  }

  /** The latest 100 calls that set a trigger, changed a parameter or named a state. */
  get calls(): readonly RecordedCall[] {
    return this.#log.calls;
  }

  /** The controller's parameters. */
  get parameters(): AnimatorControllerParameter[] {
    return [...(this.#controller?.$parameters ?? [])];
  }

  /** How many of those there are. */
  get parameterCount(): number {
    return this.parameters.length;
  }

  /** How many layers the controller has; at least 1. */
  get layerCount(): number {
    return this.#layerNames.length;
  }

  /** Sets a number. With `dampTime`, it moves only a part of the way there. */
  SetFloat(name: string | number, value: number, dampTime = 0, deltaTime = 0): void {
    const left = dampTime > 0 ? (this.GetFloat(name) - value) * exp(-deltaTime / dampTime) : 0;
    this.#set('SetFloat', name, value + left);
  }

  /** A number; the controller's default, or 0, until it is set. */
  GetFloat(name: string | number): number {
    engineOf(this);
    const key = nameFrom(name);
    return (
      this.$values.get(key) ?? this.#controller?.$parameters.find((other) => other.name === key)?.defaultValue ?? 0
    );
  }

  /** Sets a whole number. */
  SetInteger(name: string | number, value: number): void {
    this.#set('SetInteger', name, value);
  }

  /** A whole number. */
  GetInteger(name: string | number): number {
    return Math.trunc(this.GetFloat(name));
  }

  /** Sets a flag. */
  SetBool(name: string | number, value: boolean): void {
    this.#set('SetBool', name, value);
  }

  /** A flag, or whether a trigger is set. */
  GetBool(name: string | number): boolean {
    return this.GetFloat(name) !== 0;
  }

  /** Sets a trigger. With no transition to use it up, it stays set until `ResetTrigger`. */
  SetTrigger(name: string | number): void {
    this.#log.add(this, 'SetTrigger', nameFrom(name));
    this.$values.set(nameFrom(name), 1);
  }

  /** Clears a trigger. */
  ResetTrigger(name: string | number): void {
    this.#log.add(this, 'ResetTrigger', nameFrom(name));
    this.$values.set(nameFrom(name), 0);
  }

  /** Puts a layer in a state at once. If it is there already, only a `normalizedTime` restarts it. */
  Play(state: string | number, layer = -1, normalizedTime = -Infinity): void {
    this.#log.add(this, 'Play', nameFrom(state));
    this.#enter(nameFrom(state), Math.max(layer, 0), normalizedTime);
  }

  /** As `Play`: there is no fade. */
  CrossFade(state: string | number, duration: number, layer = -1, normalizedTimeOffset = -Infinity): void {
    this.#log.add(this, 'CrossFade', nameFrom(state), duration);
    this.#enter(nameFrom(state), Math.max(layer, 0), normalizedTimeOffset);
  }

  /** The state that `Play` last named for a layer, or else the controller's first. */
  GetCurrentAnimatorStateInfo(layerIndex: number): AnimatorStateInfo {
    const { name, start } = this.#stateOf(layerIndex);
    const { length, isLooping } = this.#clipOf(name);
    return Object.assign(new AnimatorStateInfo(), {
      shortNameHash: hashOfName(name),
      fullPathHash: hashOfName(`${this.GetLayerName(layerIndex)}.${name}`),
      normalizedTime: (this.#elapsed - start) / length,
      length,
      loop: isLooping,
    });
  }

  /** Always an empty state, as there are no transitions. */
  GetNextAnimatorStateInfo(_layerIndex: number): AnimatorStateInfo {
    return new AnimatorStateInfo();
  }

  /** Always false. */
  IsInTransition(_layerIndex: number): boolean {
    return false;
  }

  /** A layer's name, or "". */
  GetLayerName(layerIndex: number): string {
    return this.#layerNames[layerIndex] ?? '';
  }

  /** A layer's index, or -1. */
  GetLayerIndex(layerName: string): number {
    return this.#layerNames.indexOf(layerName);
  }

  /** What `SetLayerWeight` was given; at first 1 for layer 0, and 0 for others. */
  GetLayerWeight(layerIndex: number): number {
    return this.$weights[layerIndex] ?? 0;
  }

  /** Keeps a weight. */
  SetLayerWeight(layerIndex: number, weight: number): void {
    this.$weights[layerIndex] = weight;
  }

  /** Goes back to the controller's first states and values. */
  Rebind(): void {
    this.$values.clear();
    this.$states = [];
    this.#startLap(0);
  }

  $changed(property: string): void {
    if (property === 'runtimeAnimatorController') this.Rebind();
    else this.#startLap(this.#elapsed);
  }

  /** @internal */
  OnEnable(): void {
    this.#startLap(this.#elapsed);
  }

  /** @internal As in Unity, deactivating the object resets it, and disabling it only holds it. */
  OnDisable(): void {
    if (this.gameObject.activeInHierarchy) this.#startLap(this.#elapsed);
    else this.Rebind();
  }

  get #controller(): RuntimeAnimatorController | undefined {
    const controller = this.runtimeAnimatorController;
    return isAlive(controller) ? controller : undefined;
  }

  get #layerNames(): string[] {
    const names = this.#controller?.layerNames ?? [];
    return names.length > 0 ? names : ['Base Layer'];
  }

  get #elapsed(): number {
    const { elapsed, clock, speed, unscaled } = this.$lap;
    return elapsed + (this.#readClock(unscaled) - clock) * speed;
  }

  #readClock(unscaled: boolean): number {
    const { clock } = engineOf(this).core;
    return unscaled ? clock.unscaledTime : clock.frameTime;
  }

  #startLap(elapsed: number): void {
    const unscaled = this.updateMode === AnimatorUpdateMode.UnscaledTime;
    this.$lap = {
      elapsed,
      clock: this.#readClock(unscaled),
      speed: this.isActiveAndEnabled ? this.speed : 0,
      unscaled,
    };
  }

  #stateOf(layer: number): { readonly name: string; readonly start: number } {
    return this.$states[layer] ?? { name: this.#controller?.defaultStates[layer] ?? '', start: 0 };
  }

  #clipOf(state: string): { length: number; isLooping: boolean } {
    const clip = this.#controller?.animationClips.find((other) => isAlive(other) && other.name === state);
    return { length: clip?.length || 1, isLooping: clip?.isLooping ?? false };
  }

  #enter(path: string, layer: number, normalizedTime: number): void {
    const prefix = `${this.GetLayerName(layer)}.`;
    const name = path.startsWith(prefix) ? path.slice(prefix.length) : path;
    const restarts = Number.isFinite(normalizedTime);
    if (!restarts && this.#stateOf(layer).name === name) return;
    this.$states[layer] = { name, start: this.#elapsed - (restarts ? normalizedTime * this.#clipOf(name).length : 0) };
  }

  #set(method: string, name: string | number, value: number | boolean): void {
    if (this.GetFloat(name) !== Number(value)) this.#log.add(this, method, nameFrom(name), value);
    this.$values.set(nameFrom(name), Number(value));
  }
}
