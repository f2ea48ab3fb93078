import { Asset, Behaviour, Destroy, engineOf, GameObject, isAlive } from '#facade';
import type { AnyVector } from '#math';
import { bool, builtIn, choice, float, int, reference } from '#schema';
import { CallLog, type RecordedCall } from '../call-log.js';
import { AudioMixerGroup } from './audio-mixer.js';

/** The name and length of a sound. It has no samples. */
export class AudioClip extends builtIn(Asset, {
  name: 'AudioClip',
  properties: {
    /** In seconds; 0 if it is unknown. */
    length: float().within(0).readOnlyInCSharp().limited("It is 0 where the sound file's length is unknown."),
    /** Samples each second. */
    frequency: int(44100).readOnlyInCSharp(),
    /** How many channels it has. */
    channels: int(1).readOnlyInCSharp(),
  },
}) {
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
export class AudioListener extends builtIn(Behaviour, {
  name: 'AudioListener',
  classId: 81,
  statics: {
    /** The loudness of all sound. */
    volume: float(1).within(0, 1).noEffect(),
    /** Whether all sound is held. */
    pause: bool().noEffect(),
  },
}) {}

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
export class AudioSource extends builtIn(Behaviour, {
  name: 'AudioSource',
  classId: 82,
  properties: {
    /** What `Play` plays. Another clip stops the source. */
    clip: reference(() => AudioClip),
    /** The group that its sound goes to. */
    outputAudioMixerGroup: reference(() => AudioMixerGroup)
      .savedAs('OutputAudioMixerGroup')
      .omitDefault()
      .noEffect(),
    /** Whether it plays each time that it is enabled. */
    playOnAwake: bool(true),
    /** From 0 to 1. */
    volume: float(1).within(0, 1),
    /** How fast it plays. */
    pitch: float(1),
    /** Whether the clip starts again at its end. */
    loop: bool().savedAs('Loop'),
    /** Whether it is silent. */
    mute: bool().savedAs('Mute').noEffect(),
    /** Which sources are heard when there are too many: 0 comes first. */
    priority: int(128).within(0, 256).savedAs('Priority').noEffect(),
    /** Its place between left and right. */
    panStereo: float().within(-1, 1).savedAs('Pan2D').noEffect(),
    /** How much its speed bends its pitch. */
    dopplerLevel: float(1).savedAs('DopplerLevel').noEffect(),
    /** How it fades with distance. */
    rolloffMode: choice(AudioRolloffMode).noEffect(),
    /** Where it begins to fade. */
    minDistance: float(1).savedAs('MinDistance').noEffect(),
    /** Where it stops fading. */
    maxDistance: float(500).savedAs('MaxDistance').noEffect(),
    /** How much its position counts. */
    spatialBlend: float().within(0, 1).noEffect(),
    /** Whether it plays on during `AudioListener.pause`. */
    ignoreListenerPause: bool().noEffect(),
    time: float().handWritten(),
  },
}) {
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
