import { type CallbackName, type GameObject, isAlive, listensTo, notify, notifyLeaving } from '#facade';
import { type CollisionData, collisionDataOf, reversed } from './contacts.js';
import type { Fixture } from './fixture.js';
import type { BodyOwner, ColliderOwner } from './owners.js';
import type { Simulation } from './simulation.js';
import type { Touch } from './touches.js';

export interface TouchEvent {
  readonly touch: Touch;
  readonly stage: 'Enter' | 'Stay' | 'Exit';
}

interface Message {
  readonly to: GameObject;
  readonly name: CallbackName;
  readonly about: ColliderOwner;
  readonly value: object;
  /** Whether it goes to an object whose deactivation is its cause. */
  readonly isDeactivating: boolean;
}

/** Triggers come before collisions, and then the order is that in which the colliders were made. */
function compare({ touch: a }: TouchEvent, { touch: b }: TouchEvent): number {
  return Number(b.isTrigger) - Number(a.isTrigger) || a.first.id - b.first.id || a.second.id - b.second.id;
}

/** Sends OnTrigger and OnCollision messages. All are prepared before the first is sent, as a script may change anything. */
export class Messenger {
  readonly #simulation: Simulation;
  readonly #queue: Message[] = [];

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  get isSending(): boolean {
    return this.#queue.length > 0;
  }

  /** Whether any class of this world has the message, in this dimension. */
  readonly isInUse = (name: string): boolean =>
    this.#simulation.engine.types.callbacksInUse.has(name + this.#simulation.dimension.suffix);

  /** Whether a script on a collider's object, or on its body's, has the message. */
  hasListener({ owner, body }: Fixture, name: string): boolean {
    const callback = (name + this.#simulation.dimension.suffix) as CallbackName;
    return listensTo(owner.gameObject, callback) || (body !== undefined && listensTo(body.owner.gameObject, callback));
  }

  send(events: readonly TouchEvent[], leaving?: Fixture): void {
    const wasSending = this.isSending;
    const heard = events.filter(({ touch, stage }) => this.isInUse(nameOf(touch, stage)));
    for (const event of heard.sort(compare)) this.#enqueue(event, leaving);
    // An Exit that a message causes waits its turn, so that it never overtakes the other side's Enter.
    if (!wasSending) this.#deliver();
  }

  #enqueue({ touch, stage }: TouchEvent, leaving: Fixture | undefined): void {
    const { dimension } = this.#simulation;
    const name = (nameOf(touch, stage) + dimension.suffix) as CallbackName;
    let data: CollisionData | undefined;
    for (const own of [touch.first, touch.second]) {
      const isFirst = own === touch.first;
      const about = touch.otherThan(own).owner;
      for (const to of this.#receivers(own.owner, isFirst ? touch.firstBody : touch.secondBody, touch.isTrigger)) {
        if (!listensTo(to, name)) continue;
        if (!touch.isTrigger) data ??= collisionDataOf(touch, stage !== 'Exit');
        const value = data ? this.#simulation.describe(isFirst ? data : reversed(data)) : about;
        this.#queue.push({ to, name, about, value, isDeactivating: own === leaving });
      }
    }
  }

  /** The collider's object and its body's; but in 3D a collision goes to the body's alone. */
  #receivers(collider: ColliderOwner, body: BodyOwner | null, isTrigger: boolean): GameObject[] {
    const own = collider.gameObject;
    if (!isAlive(body) || body.gameObject === own) return [own];
    return isTrigger || this.#simulation.dimension.isFlat ? [own, body.gameObject] : [body.gameObject];
  }

  #deliver(): void {
    const { engine } = this.#simulation;
    const outer = engine.caller.inPhysicsMessage;
    engine.caller.inPhysicsMessage = true;
    try {
      for (const { to, name, about, value, isDeactivating } of this.#queue)
        if (isAlive(to) && isAlive(about)) (isDeactivating ? notifyLeaving : notify)(engine, to, name, value);
    } finally {
      this.#queue.length = 0;
      engine.caller.inPhysicsMessage = outer;
    }
  }
}

function nameOf({ isTrigger }: Touch, stage: TouchEvent['stage']): string {
  return (isTrigger ? 'OnTrigger' : 'OnCollision') + stage;
}
