import { Asset, Behaviour, clamped, Destroy, defineBuiltIn, engineOf, GameObject, isAlive, referenceTo } from '#facade';
import type { AnyVector } from '#math';
import { CallLog, type RecordedCall } from '../call-log.js';
import { defineWorldSettings } from '../world-settings.js';
import { AudioMixerGroup } from './audio-mixer.js';

/** The name and length of a sound. It has no samples. */
export class AudioClip extends Asset {
  /** In seconds; 0 if it is unknown. */
  declare length: number;
  /** Samples each second. */
  declare frequency: number;
  /** How many channels it has. */
  declare channels: number;

  static {
    defineBuiltIn(AudioClip, 'AudioClip', { length: clamped(0, 0), frequency: 44100, channels: 1 });
  }

  /** Makes a clip of some length. */
  static Create(
    name: string,
    lengthSamples: number,
    channels: number,
    frequency: number,
    _stream?: boolean,
  ): AudioClip {
    return Object.assign(new AudioClip(), { name, channels, frequency, length: lengthSamples / frequency });
  }

  /** Its length in samples. */
  get samples(): number {
    return Math.round(this.length * this.frequency);
  }
}

/** Marks where sound would be heard from. */
export class AudioListener extends Behaviour {
  /** Only kept. */
  declare static volume: number;
  /** Only kept: sources go on. */
  declare static pause: boolean;

  static {
    defineBuiltIn(AudioListener, 'AudioListener');
    defineWorldSettings(AudioListener, 'AudioListener', { volume: clamped(1, 0, 1), pause: false });
  }
}

/** How a sound fades with distance. */
export enum AudioRolloffMode {
  /** Quickly at first. */
  Logarithmic = 0,
  /** Evenly. */
  Linear = 1,
  /** By a curve. */
  Custom = 2,
}

/** Keeps time as if it played a clip, and records its calls. It makes no sound. */
export class AudioSource extends Behaviour {
  /** What `Play` plays. Another clip stops the source. */
  declare clip: AudioClip | null;
  /** From 0 to 1. */
  declare volume: number;
  /** How fast it plays. */
  declare pitch: number;
  /** Whether the clip starts again at its end. */
  declare loop: boolean;
  /** Only kept. */
  declare mute: boolean;
  /** Whether it plays each time that it is enabled. */
  declare playOnAwake: boolean;
  /** Only kept. */
  declare spatialBlend: number;
  /** Only kept. */
  declare panStereo: number;
  /** Only kept. */
  declare priority: number;
  /** Only kept. */
  declare minDistance: number;
  /** Only kept. */
  declare maxDistance: number;
  /** Only kept. */
  declare dopplerLevel: number;
  /** Only kept. */
  declare rolloffMode: AudioRolloffMode;
  /** Only kept. */
  declare ignoreListenerPause: boolean;
  /** Only kept. */
  declare outputAudioMixerGroup: AudioMixerGroup | null;

  static {
    defineBuiltIn(AudioSource, 'AudioSource', {
      clip: referenceTo(() => AudioClip),
      volume: clamped(1, 0, 1),
      pitch: 1,
      loop: false,
      mute: false,
      playOnAwake: true,
      spatialBlend: clamped(0, 0, 1),
      panStereo: clamped(0, -1, 1),
      priority: clamped(128, 0, 256),
      minDistance: 1,
      maxDistance: 500,
      dopplerLevel: 1,
      rolloffMode: AudioRolloffMode.Logarithmic,
      ignoreListenerPause: false,
      outputAudioMixerGroup: referenceTo(() => AudioMixerGroup),
    });
  }

  readonly #log = new CallLog();
  private $hasClipGoing = false;
  private $isPaused = false;
  private $position = 0;
  private $delay = 0;
  private $oneShotLeft = -1;

  /** Makes an object that plays a clip, and is destroyed at the clip's end. */
  static PlayClipAtPoint(clip: AudioClip | null, position: AnyVector, volume = 1): void {
    if (!isAlive(clip)) return;
    const object = new GameObject('One shot audio');
    object.transform.position = position;
    Object.assign(object.AddComponent(AudioSource), { clip, volume, spatialBlend: 1 }).Play();
    Destroy(object, clip.length);
  }

  /** The latest 100 calls of Play, PlayDelayed, PlayOneShot, Pause, UnPause and Stop. */
  get calls(): readonly RecordedCall[] {
    return this.#log.calls;
  }

  /** Whether the clip or a one-shot has not reached its end, by unscaled time. */
  get isPlaying(): boolean {
    engineOf(this);
    return !this.$isPaused && (this.$hasClipGoing || this.$oneShotLeft >= 0);
  }

  /** How many seconds into the clip it is. */
  get time(): number {
    engineOf(this);
    return this.$position;
  }
  set time(seconds: number) {
    engineOf(this);
    this.$position = Math.max(seconds, 0);
  }

  /** Plays the clip: from its start if it was playing, and else from `time`. */
  Play(): void {
    this.#start('Play', 0);
  }

  /** Plays the clip after some seconds. */
  PlayDelayed(delay: number): void {
    this.#start('PlayDelayed', delay);
  }

  /** Plays a clip beside whatever is playing. */
  PlayOneShot(clip: AudioClip | null, volumeScale = 1): void {
    if (!this.#mayPlay('PlayOneShot', clip, volumeScale) || !isAlive(clip)) return;
    this.$oneShotLeft = Math.max(this.$oneShotLeft, clip.length);
  }

  /** Holds it where it is. */
  Pause(): void {
    this.#log.add(this, 'Pause');
    this.$isPaused ||= this.isPlaying;
  }

  /** Goes on after `Pause`. */
  UnPause(): void {
    this.#log.add(this, 'UnPause');
    this.$isPaused = false;
  }

  /** Ends the clip and all one-shots. */
  Stop(): void {
    this.#log.add(this, 'Stop');
    this.#silence();
  }

  /** @internal */
  $changed(property: string): void {
    if (property === 'clip') this.#endClip();
  }

  /** @internal */
  OnEnable(): void {
    if (this.playOnAwake && isAlive(this.clip)) this.Play();
  }

  /** @internal */
  OnDisable(): void {
    this.#silence();
  }

  /** @internal */
  LateUpdate(): void {
    if (!this.isPlaying) return;
    const seconds = engineOf(this).core.clock.unscaledDeltaTime;
    const speed = Math.abs(this.pitch);
    if (this.$oneShotLeft >= 0) this.$oneShotLeft -= seconds * speed;
    if (!this.$hasClipGoing) return;
    const waited = Math.min(this.$delay, seconds);
    this.$delay -= waited;
    this.$position += (seconds - waited) * speed;
    const length = isAlive(this.clip) ? this.clip.length : 0;
    if (this.$delay > 0 || this.$position < length) return;
    if (!this.loop) this.#endClip();
    else if (length > 0) this.$position %= length;
  }

  #start(method: string, delay: number): void {
    if (!this.#mayPlay(method, this.clip, ...(method === 'Play' ? [] : [delay]))) return;
    if (this.$hasClipGoing && !this.$isPaused) this.$position = 0;
    this.$hasClipGoing = isAlive(this.clip);
    this.$isPaused = false;
    this.$delay = Math.max(delay, 0);
  }

  #mayPlay(method: string, ...values: unknown[]): boolean {
    if (this.isActiveAndEnabled) this.#log.add(this, method, ...values);
    else engineOf(this).log.warning(`${this} cannot play while it is disabled or inactive. Enable it first.`, this);
    return this.isActiveAndEnabled;
  }

  #silence(): void {
    this.#endClip();
    this.$oneShotLeft = -1;
    this.$isPaused = false;
  }

  #endClip(): void {
    this.$hasClipGoing = false;
    this.$position = 0;
  }
}
