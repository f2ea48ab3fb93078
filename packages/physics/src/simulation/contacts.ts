import { Vector3 } from '#math';
import type { Body } from './body.js';
import { gapOf } from './gaps.js';
import type { BodyOwner, ColliderOwner } from './owners.js';
import type { Part } from './part.js';
import type { Touch } from './touches.js';
import { contactMargin } from './tuning.js';

export interface Contact {
  readonly point: Vector3;
  /** From the other collider towards this one. */
  readonly normal: Vector3;
  readonly separation: number;
  readonly impulse: number;
}

/** The data of a collision, from one collider's side. It is a copy, so scripts may keep it. */
export interface CollisionData {
  readonly collider: ColliderOwner;
  readonly body: BodyOwner | null;
  readonly otherCollider: ColliderOwner;
  readonly otherBody: BodyOwner | null;
  /** The other's velocity less this one's, before the step. */
  readonly relativeVelocity: Vector3;
  readonly contacts: readonly Contact[];
}

/** As the touch's first side sees it. */
export function collisionDataOf(touch: Touch, withContacts: boolean): CollisionData {
  const { first, second } = touch;
  return {
    collider: first.owner,
    body: touch.firstBody,
    otherCollider: second.owner,
    otherBody: touch.secondBody,
    relativeVelocity: velocityBefore(second.body).sub(velocityBefore(first.body)),
    contacts: withContacts ? contactsOf(touch) : [],
  };
}

export function reversed(data: CollisionData): CollisionData {
  return {
    collider: data.otherCollider,
    body: data.otherBody,
    otherCollider: data.collider,
    otherBody: data.body,
    relativeVelocity: data.relativeVelocity.neg(),
    contacts: data.contacts.map((contact) => ({ ...contact, normal: Vector3.zero.sub(contact.normal) })),
  };
}

function velocityBefore(body: Body | undefined): Vector3 {
  return body && body.velocityStep === body.simulation.steps ? body.velocityBefore : Vector3.zero;
}

/** Never empty while they collide, as scripts assume that there is a first contact. */
export function contactsOf(touch: Touch): readonly Contact[] {
  return touch.keptStep === touch.first.simulation.steps ? touch.kept : freshContactsOf(touch);
}

/** As Rapier has them now. */
export function freshContactsOf(touch: Touch): readonly Contact[] {
  const { first, second } = touch;
  if (!first.raw || !second.raw) return [];
  const contacts = touch.pairs.flatMap(([own, other]) => contactsBetween(own, other));
  // The 2D build adds the last substep of the step before to an impulse.
  const { dimension, world } = first.simulation;
  const share =
    dimension.isFlat && touch.begunStep < first.simulation.steps ? 1 - 1 / (world.numSolverIterations + 1) : 1;
  if (contacts.length > 0) return contacts.map((contact) => ({ ...contact, impulse: contact.impulse * share }));
  const gap = gapOf(first, second, Math.max(first.body?.travel ?? 0, second.body?.travel ?? 0) + touch.offset);
  return gap ? [{ point: gap.point, normal: gap.normal, separation: gap.distance, impulse: 0 }] : [];
}

function contactsBetween(own: Part, other: Part): Contact[] {
  const solved: Contact[] = [];
  const merged: Contact[] = [];
  own.fixture.simulation.world.contactPair(own.raw, other.raw, (manifold, flipped) => {
    const count = manifold.numSolverContacts();
    const away = Vector3.from(manifold.normal());
    const normal = flipped ? away : Vector3.zero.sub(away);
    // Impulses are kept by another numbering than the solver's points, so each point gets an equal share.
    let impulse = 0;
    for (let i = 0; i < manifold.numContacts(); i++) impulse += manifold.contactImpulse(i) / count;
    for (let i = 0; i < count; i++) {
      const point = Vector3.from(manifold.solverContactPoint(i) ?? Vector3.zero);
      solved.push({ point, normal, separation: manifold.solverContactDist(i), impulse });
    }
    if (count > 0 || !(own.geometry.isSurface || other.geometry.isSurface)) return;
    // The solver has merged the contacts with several triangles, and its bindings show only what went in.
    const mesh = own.geometry.isSurface ? own : other;
    const { position, rotation } = mesh.fixture.worldPose;
    for (let i = 0; i < manifold.numContacts(); i++) {
      const local = (mesh === own) !== flipped ? manifold.localContactPoint1(i) : manifold.localContactPoint2(i);
      const point = position.add(rotation.mul(Vector3.from(local ?? Vector3.zero)));
      const separation = manifold.contactDist(i);
      if (separation <= contactMargin) merged.push({ point, normal, separation, impulse: 0 });
    }
  });
  if (solved.length > 0) return solved;
  return merged.map((contact) => ({ ...contact, impulse: impulseOn(own, other, contact.normal) / merged.length }));
}

/** The impulse along a normal, going by what the step did to a body that a mesh stopped. */
function impulseOn(own: Part, other: Part, normal: Vector3): number {
  const { body, simulation } = own.fixture;
  if (!body?.isDynamic) return other.fixture.body?.isDynamic ? impulseOn(other, own, normal.neg()) : 0;
  const fall = body.acceleration.fall.mul(simulation.stepLength);
  return Math.max(Vector3.Dot(body.velocity.sub(velocityBefore(body)).sub(fall), normal), 0) * body.raw.mass();
}

export function checkContactIndex({ contacts }: CollisionData, index: number): Contact {
  if (contacts[index]) return contacts[index];
  throw new RangeError(
    `The collision has no contact ${index}. Use an index below its contactCount, ${contacts.length}.`,
  );
}
