import { Asset, type ClassOf, engineOf, isAlive } from '#facade';
import type { Ref } from '#math';
import { builtIn, choice, list, reference, string } from '#schema';
import { numberFor, refusal } from '../arguments.js';
import { CallLog, type RecordedCall } from '../call-log.js';

type Values = Readonly<Record<string, number>>;

const valueIn = (values: Values, name: string) => (Object.hasOwn(values, name) ? values[name] : undefined);

/** The clock that a mixer's transitions would follow. */
export enum AudioMixerUpdateMode {
  /** Scaled time. */
  Normal = 0,
  /** Unscaled time. */
  UnscaledTime = 1,
}

// A mixer and its parts refer to each other, so one of the types must be spelled out.
const owningMixer = reference((): ClassOf<AudioMixer> => AudioMixer).readOnlyInCSharp();

/** Keeps a mixer's exposed parameters, groups and snapshots, and records its calls. It changes no sound. */
export class AudioMixer extends builtIn(Asset, {
  name: 'AudioMixer',
  properties: {
    /** Its groups, each before those below it. */
    groups: list(reference(() => AudioMixerGroup)).notInCSharp(),
    /** Its snapshots. */
    snapshots: list(reference(() => AudioMixerSnapshot)).notInCSharp(),
    /** The group of another mixer that its sound goes to. */
    outputAudioMixerGroup: reference(() => AudioMixerGroup).noEffect(),
    /** The clock that its transitions follow. */
    updateMode: choice(AudioMixerUpdateMode).noEffect(),
  },
  fields: { $values: {}, $overrides: {} },
}) {
  /** Every parameter, as the snapshots have left it. */
  declare $values: Values;
  /** What `SetFloat` has put in their place. */
  declare $overrides: Values;

  readonly #log = new CallLog();

  /** The latest 100 calls of SetFloat, ClearFloat and TransitionToSnapshots, which a snapshot's TransitionTo calls. */
  get calls(): readonly RecordedCall[] {
    return this.#log.calls;
  }

  /** Exposes a parameter. */
  addParameter(name: string, defaultValue = 0): void {
    this.$values = { ...this.$values, [name]: numberFor(this, defaultValue) };
  }

  /** Sets a parameter, which then ignores snapshots. False if none has that name. */
  SetFloat(name: string, value: number): boolean {
    this.#log.add(this, 'SetFloat', name, numberFor(this, value));
    if (!Object.hasOwn(this.$values, name)) return false;
    this.$overrides = { ...this.$overrides, [name]: value };
    return true;
  }

  /** Reads a parameter into `value`. False, with 0 there, if none has that name. */
  GetFloat(name: string, value: Ref<number>): boolean {
    engineOf(this);
    if (Object(value) !== value) throw refusal(this, value, 'a box to fill, such as { value: 0 }');
    const found = valueIn(this.$overrides, name) ?? valueIn(this.$values, name);
    value.value = Math.fround(found ?? 0);
    return found !== undefined;
  }

  /** Gives a parameter back to the snapshots. False if none has that name. */
  ClearFloat(name: string): boolean {
    this.#log.add(this, 'ClearFloat', name);
    const { [name]: _, ...others } = this.$overrides;
    this.$overrides = others;
    return Object.hasOwn(this.$values, name);
  }

  /** Its groups that have this text in their `path`. */
  FindMatchingGroups(subPath: string): AudioMixerGroup[] {
    return this.groups.filter(isAlive).filter(({ path }) => path.includes(subPath));
  }

  /** Its snapshot of exactly this name, or null. */
  FindSnapshot(name: string): AudioMixerSnapshot | null {
    return this.snapshots.filter(isAlive).find((snapshot) => snapshot.name === name) ?? null;
  }

  /** Takes the weighted mean of some snapshots' values, at once: `timeToReach` is only recorded. */
  TransitionToSnapshots(
    snapshots: readonly (AudioMixerSnapshot | null)[],
    weights: readonly number[],
    timeToReach: number,
  ): void {
    if (snapshots.length !== weights.length)
      throw new RangeError(
        `${this} was given ${snapshots.length} snapshots and ${weights.length} weights. Give one weight for each.`,
      );
    const parts = snapshots.map((snapshot, i) => {
      if (!isAlive(snapshot) || snapshot.audioMixer !== this) throw refusal(this, snapshot, 'one of its own snapshots');
      return { values: snapshot.$values, weight: numberFor(this, weights[i]) };
    });
    this.#log.add(this, 'TransitionToSnapshots', [...snapshots], [...weights], timeToReach);
    const total = parts.reduce((sum, { weight }) => sum + weight, 0);
    if (!(total > 0)) return;
    const mean = (name: string, current: number) =>
      parts.reduce((sum, { values, weight }) => sum + (valueIn(values, name) ?? current) * (weight / total), 0);
    this.$values = Object.fromEntries(Object.entries(this.$values).map(([name, value]) => [name, mean(name, value)]));
  }
}

/** A channel of a mixer, which sources name as their output. It has no effect. */
export class AudioMixerGroup extends builtIn(Asset, {
  name: 'AudioMixerGroup',
  properties: {
    /** The mixer that it belongs to. */
    audioMixer: owningMixer,
    /** The names from the master group down to its own, as in "Master/Music". */
    path: string().notInCSharp(),
  },
}) {}

/** Values for a mixer's exposed parameters. */
export class AudioMixerSnapshot extends builtIn(Asset, {
  name: 'AudioMixerSnapshot',
  properties: {
    /** The mixer that it belongs to. */
    audioMixer: owningMixer,
  },
  fields: { $values: {} },
}) {
  declare $values: Values;

  /** Gives it a value for a parameter. It leaves the others as they are. */
  setValue(name: string, value: number): void {
    this.$values = { ...this.$values, [name]: numberFor(this, value) };
  }

  /** Gives its mixer its values, at once: `timeToReach` is only recorded. */
  TransitionTo(timeToReach: number): void {
    if (!isAlive(this.audioMixer)) throw new TypeError(`${this} belongs to no mixer. Set its audioMixer first.`);
    this.audioMixer.TransitionToSnapshots([this], [1], timeToReach);
  }
}
