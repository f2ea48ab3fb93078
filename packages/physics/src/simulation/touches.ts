/*
 * A *touch* is a pair of colliders in contact or in trigger overlap. Rapier reports when one starts and stops. They are
 * kept here by component, not by Rapier's handle, so that resizing a collider or giving it a body sends no Exit or Enter.
 */
import type { Body } from './body.js';
import type { Contact } from './contacts.js';
import type { Fixture } from './fixture.js';
import { gapOf } from './gaps.js';
import { Messenger, type TouchEvent } from './messenger.js';
import type { BodyOwner } from './owners.js';
import type { Part } from './part.js';
import type { Simulation } from './simulation.js';

export class Touch {
  firstBody: BodyOwner | null = null;
  secondBody: BodyOwner | null = null;
  /** The parts that Rapier last said touch: one of `first` and one of `second` in each pair. */
  pairs: (readonly [Part, Part])[] = [];
  /** Whether those have separated, but by less than the `offset` that ends a collision. */
  isLingering = false;
  /** Its contacts as they were at an impact in the step `keptStep`. */
  kept: readonly Contact[] = [];
  keptStep = -1;
  /** The last step in which Rapier began it. */
  begunStep = -1;
  /** Whether it started in this step, although it may have stopped again. */
  hasStarted = false;
  /** Whether scripts have had its Enter. */
  isAnnounced = false;

  /** `first` is the older collider. */
  constructor(
    readonly first: Fixture,
    readonly second: Fixture,
    readonly isTrigger: boolean,
  ) {}

  get isTouching(): boolean {
    return this.pairs.length > 0 || this.isLingering;
  }

  /** The gap at which it ends. */
  get offset(): number {
    return (this.first.owner.contactOffset ?? 0.01) + (this.second.owner.contactOffset ?? 0.01);
  }

  keep(contacts: readonly Contact[]): void {
    this.kept = contacts;
    this.keptStep = this.first.simulation.steps;
  }

  otherThan(fixture: Fixture): Fixture {
    return fixture === this.first ? this.second : this.first;
  }
}

/** A pair whose `isTrigger` changed has a touch of each kind for one step. */
const keyOf = (other: Fixture, isTrigger: boolean) => (isTrigger ? -other.id : other.id);

export class Touches {
  readonly messenger: Messenger;
  readonly #simulation: Simulation;
  #changed = new Set<Touch>();
  readonly #lingering = new Set<Touch>();
  #begun: Touch[] = [];
  /** How many touches with a trigger each collider has, if any. */
  readonly #triggerCounts = new Map<Fixture, number>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.messenger = new Messenger(simulation);
  }

  /** Takes one of Rapier's events. One from a step of no time counts only if it still holds after the next real one. */
  note(one: Part, other: Part, started: boolean, timePassed: boolean): void {
    const [a, b] = one.fixture.id < other.fixture.id ? [one, other] : [other, one];
    const isTrigger = a.fixture.isTrigger || b.fixture.isTrigger;
    const known = a.fixture.touches?.get(keyOf(b.fixture, isTrigger));
    const touch = known ?? (started ? this.#create(a.fixture, b.fixture, isTrigger) : undefined);
    if (!touch) return;
    touch.pairs = touch.pairs.filter((pair) => pair[0] !== a || pair[1] !== b);
    if (started) touch.pairs.push([a, b]);
    this.#linger(touch, touch.pairs.length === 0 && !isTrigger);
    this.#changed.add(touch);
    if (!started) return;
    touch.begunStep = this.#simulation.steps;
    if (!isTrigger && timePassed) this.#begun.push(touch);
    touch.hasStarted ||= timePassed;
    touch.firstBody = touch.first.body?.owner ?? null;
    touch.secondBody = touch.second.body?.owner ?? null;
  }

  /** Whether Rapier found two parts touching as this step began. */
  joins(a: Part, b: Part): boolean {
    const touch = a.fixture.touches?.get(keyOf(b.fixture, a.fixture.isTrigger || b.fixture.isTrigger));
    return touch?.pairs.some((pair) => pair.includes(a) && pair.includes(b)) ?? false;
  }

  /** For a trigger that was passed through, or entered, within the step. */
  notePassing(a: Part, b: Part): void {
    this.note(a, b, true, true);
    this.note(a, b, false, true);
  }

  /** The collisions that Rapier has begun since this was last called. */
  takeBegun(): Touch[] {
    return this.#begun.splice(0);
  }

  /** Its touches end at the next step, unless Rapier starts them again. */
  endUnlessRenewed(fixture: Fixture): void {
    for (const touch of fixture.touches?.values() ?? []) {
      touch.pairs = [];
      this.#linger(touch, false);
      this.#changed.add(touch);
    }
  }

  /** For a collider that was disabled or destroyed. */
  end(fixture: Fixture): void {
    if (!fixture.touches?.size) return;
    const touches = [...fixture.touches.values()];
    for (const touch of touches) this.#remove(touch);
    if (!this.#simulation.settings.callbacksOnDisable) return;
    const exits = touches.filter((touch) => touch.isAnnounced).map((touch): TouchEvent => ({ touch, stage: 'Exit' }));
    this.messenger.send(exits, fixture);
  }

  /** Sends the messages of the step that has just run. */
  announce(awake: readonly Body[]): void {
    if (awake.length > 0 || this.#simulation.stillSteps === 0) this.#endParted();
    const events = this.#stays(awake);
    const changed = this.#changed;
    if (changed.size > 0) this.#changed = new Set();
    for (const touch of changed) {
      if (!touch.isAnnounced && (touch.isTouching || touch.hasStarted)) {
        touch.isAnnounced = true;
        events.push({ touch, stage: 'Enter' });
        if (!touch.isTouching) this.#changed.add(touch);
      } else if (!touch.isTouching) {
        if (touch.isAnnounced) events.push({ touch, stage: 'Exit' });
        this.#remove(touch);
      }
      touch.hasStarted = false;
    }
    if (events.length > 0) this.messenger.send(events);
  }

  #linger(touch: Touch, lingers: boolean): void {
    touch.isLingering = lingers;
    if (lingers) this.#lingering.add(touch);
    else this.#lingering.delete(touch);
  }

  /** As in Unity, a collision lasts while the gap is less than the contact offsets, so a tiny hop does not end it. */
  #endParted(): void {
    const { steps } = this.#simulation;
    const hasMoved = ({ body, movedStep }: Fixture) => body?.awakeStep === steps || movedStep >= steps;
    for (const touch of this.#lingering) {
      const { first, second } = touch;
      if (!hasMoved(first) && !hasMoved(second)) continue;
      if (gapOf(first, second, touch.offset)) continue;
      this.#linger(touch, false);
      this.#changed.add(touch);
    }
  }

  /** The Stay events. As in Unity, the collisions of sleeping bodies get none, and nor do their triggers in 2D. */
  #stays(awake: readonly Body[]): TouchEvent[] {
    const { isInUse } = this.messenger;
    const lasting = new Set<Touch>();
    const add = (touch: Touch) => touch.isAnnounced && touch.isTouching && lasting.add(touch);
    if (isInUse('OnTriggerStay')) {
      const { dimension } = this.#simulation;
      const isAwake = ({ body }: Fixture) =>
        !dimension.isFlat || (body !== undefined && (body.settings.sleepThreshold === 0 || !body.isAsleep));
      // Sensors overlap in great numbers and few have a Stay, so this asks each collider once, and not each pair.
      for (const fixture of this.#triggerCounts.keys()) {
        if (!this.messenger.hasListener(fixture, 'OnTriggerStay')) continue;
        for (const touch of fixture.touches?.values() ?? [])
          if (touch.isTrigger && (isAwake(touch.first) || isAwake(touch.second))) add(touch);
      }
    }
    if (isInUse('OnCollisionStay')) {
      for (const { fixtures } of awake)
        for (const { touches } of fixtures)
          for (const touch of touches?.values() ?? []) if (!touch.isTrigger) add(touch);
    }
    return [...lasting].map((touch) => ({ touch, stage: 'Stay' }));
  }

  #count({ first, second, isTrigger }: Touch, change: 1 | -1): void {
    for (const fixture of [first, second]) {
      const count = isTrigger ? (this.#triggerCounts.get(fixture) ?? 0) + change : 0;
      if (!isTrigger) fixture.countTouch(change);
      else if (count > 0) this.#triggerCounts.set(fixture, count);
      else this.#triggerCounts.delete(fixture);
    }
  }

  #create(a: Fixture, b: Fixture, isTrigger: boolean): Touch {
    const touch = new Touch(a, b, isTrigger);
    a.touches ??= new Map();
    b.touches ??= new Map();
    a.touches.set(keyOf(b, isTrigger), touch);
    b.touches.set(keyOf(a, isTrigger), touch);
    this.#count(touch, 1);
    return touch;
  }

  #remove(touch: Touch): void {
    const { first, second, isTrigger } = touch;
    first.touches?.delete(keyOf(second, isTrigger));
    second.touches?.delete(keyOf(first, isTrigger));
    this.#count(touch, -1);
    this.#lingering.delete(touch);
    this.#changed.delete(touch);
  }
}

/** The touches that hold since the last step, oldest partner first. */
export function touchesOf(
  fixtures: Iterable<Fixture | null>,
  onlyAnnounced = true,
): { own: Fixture; other: Fixture; touch: Touch }[] {
  const found = [...fixtures].flatMap((own) =>
    own ? [...(own.touches?.values() ?? [])].map((touch) => ({ own, other: touch.otherThan(own), touch })) : [],
  );
  return found.filter(({ touch }) => touch.isAnnounced || !onlyAnnounced).sort((a, b) => a.other.id - b.other.id);
}
