import { engineOf, isAlive } from '#facade';
import { Color } from '#math';
import { bool, builtIn, event, reference } from '#schema';
import type { BaseEventData, PointerEventData } from '../events/event-data.js';
import { Graphic } from '../graphics/graphic.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { Selectable } from './selectable.js';

/** A control that is on or off. */
export class Toggle extends builtIn(Selectable, {
  name: 'Toggle',
  script: ['9085046f02f69544eb97fd06b6048fe2', 2109663825],
  properties: {
    /** The mark that shows while it is on. */
    graphic: reference(() => Graphic),
    isOn: bool().savedAs('m_IsOn').handWritten(),
    /** The toggles of which only one may be on. */
    group: reference(() => ToggleGroup),
    /** Raised when `isOn` changes. */
    onValueChanged: event(bool()),
  },
  fields: { $isOn: false },
}) {
  declare $isOn: boolean;

  #isRunning = false;
  /** Its group, while it is active and enabled. */
  #joined: ToggleGroup | null = null;

  /** Whether it is on. */
  get isOn(): boolean {
    engineOf(this);
    return this.$isOn;
  }
  set isOn(isOn: boolean) {
    this.#set(isOn, true);
  }

  /** Sets `isOn` without raising `onValueChanged`. */
  SetIsOnWithoutNotify(isOn: boolean): void {
    this.#set(isOn, false);
  }

  /** Flips it, if it responds and the button is the left one. */
  OnPointerClick(eventData?: PointerEventData): void {
    if (this.$takes(eventData)) this.isOn = !this.isOn;
  }

  /** Flips it, if it responds. */
  OnSubmit(_eventData?: BaseEventData): void {
    this.OnPointerClick();
  }

  /** Joins its group. If it is on, the others go off. */
  override OnEnable(): void {
    this.#isRunning = true;
    this.$changed();
  }

  /** Leaves its group. */
  override OnDisable(): void {
    super.OnDisable();
    this.#isRunning = false;
    this.$changed();
  }

  /** Lets its group switch another on. */
  override OnDestroy(): void {
    if (isAlive(this.group) && this.group.IsActive()) this.group.EnsureValidState();
  }

  $changed(): void {
    const group = this.#isRunning ? this.group : null;
    if (group === this.#joined) return;
    this.#joined?.$toggles.delete(this);
    this.#joined = group;
    group?.$toggles.add(this);
    if (this.$isOn) for (const rival of this.#rivals()) rival.isOn = false;
  }

  override $show(): void {
    super.$show();
    if (isAlive(this.graphic)) this.graphic.$tint = this.isOn ? Color.white : Color.clear;
  }

  #set(isOn: boolean, notifies: boolean): void {
    if (Boolean(isOn) === this.isOn) return;
    const rivals = this.#rivals();
    if (!isOn && this.#activeGroup?.allowSwitchOff === false && rivals.length === 0) return;
    this.$isOn = Boolean(isOn);
    if (isOn) for (const rival of rivals) rival.#set(false, notifies);
    if (notifies) this.onValueChanged.Invoke(this.$isOn);
  }

  get #activeGroup(): ToggleGroup | undefined {
    return isAlive(this.#joined) && this.#joined.IsActive() ? this.#joined : undefined;
  }

  /** The others of its group that are on. */
  #rivals(): Toggle[] {
    return this.#activeGroup?.ActiveToggles().filter((other) => other !== this) ?? [];
  }
}

/** Keeps at most one of its toggles on. */
export class ToggleGroup extends builtIn(UIBehaviour, {
  name: 'ToggleGroup',
  script: ['2fafe2cfe61f6974895a912c3755e8f1', -1184210157],
  properties: {
    /** Whether the one that is on can be switched off. A group that starts with none on stays so either way. */
    allowSwitchOff: bool(),
  },
}) {
  /** Those that are active and enabled, in the order that they joined. */
  readonly $toggles = new Set<Toggle>();

  /** Leaves only the first on, if several are. If none is, it switches the first on, unless `allowSwitchOff`. */
  EnsureValidState(): void {
    const [first, ...others] = this.ActiveToggles();
    const [oldest] = this.$toggles;
    if (!first && oldest && !this.allowSwitchOff) oldest.isOn = true;
    for (const other of others) other.isOn = false;
  }

  /** Its toggles that are on. */
  ActiveToggles(): Toggle[] {
    engineOf(this);
    return [...this.$toggles].filter(({ $isOn }) => $isOn);
  }

  /** The first of those, or null. */
  GetFirstActiveToggle(): Toggle | null {
    return this.ActiveToggles()[0] ?? null;
  }

  /** Whether there is one. */
  AnyTogglesOn(): boolean {
    return this.ActiveToggles().length > 0;
  }

  /** Switches them all off. */
  SetAllTogglesOff(sendCallback = true): void {
    for (const toggle of this.ActiveToggles()) {
      toggle.$isOn = false;
      if (sendCallback) toggle.onValueChanged.Invoke(false);
    }
  }
}
