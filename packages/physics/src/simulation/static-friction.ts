/*
 * Static friction. Rapier has one coefficient for each collider, which is normally set to the dynamic one. While a
 * collider is not sliding on its main support, it gets the coefficient that makes the pair's friction the static one.
 */
import { Vector3 } from '#math';
import type { Body } from './body.js';
import { type Contact, contactsOf } from './contacts.js';
import type { Fixture } from './fixture.js';
import { CombineRule, combined, hasStaticFriction, type Surface } from './surface.js';
import type { Touch } from './touches.js';

/** The sliding speeds below which static friction applies: on landing, after sliding, and while it already applies. */
const stillSpeeds = { landing: 0.25, stopping: 0.01, gripping: 0.05 };

const lastSliding = new WeakMap<Touch, { readonly speed: number; readonly isGripping: boolean }>();

/** Call after a step, for the next one. */
export function updateFriction(body: Body): void {
  for (const fixture of body.fixtures) {
    const support = supportOf(fixture);
    const own = fixture.surface;
    const other = support?.touch.otherThan(fixture).surface;
    const { friction, frictionRule } =
      support && other && isGripping(support.touch, support.contact) ? staticCoefficient(own, other) : own;
    fixture.raw?.setFriction(friction);
    fixture.raw?.setFrictionCombineRule(frictionRule);
  }
}

/** The touch with the greatest impulse, if any of the touches has a static friction unlike its dynamic one. */
function supportOf({ touches }: Fixture): { touch: Touch; contact: Contact } | undefined {
  const solid = [...(touches?.values() ?? [])].filter(({ isTrigger }) => !isTrigger);
  if (!solid.some(({ first, second }) => hasStaticFriction(first.surface) || hasStaticFriction(second.surface)))
    return undefined;
  const contacts = solid.flatMap((touch) => contactsOf(touch).map((contact) => ({ touch, contact })));
  return contacts.sort((a, b) => b.contact.impulse - a.contact.impulse)[0];
}

function isGripping(touch: Touch, { point, normal }: Contact): boolean {
  const [own, other] = [touch.first, touch.second].map(({ body }) => body?.velocityAt(point) ?? Vector3.zero);
  const speed = Vector3.ProjectOnPlane(own.sub(other), normal).magnitude;
  const last = lastSliding.get(touch) ?? { speed: stillSpeeds.landing, isGripping: true };
  const holds = speed < (last.isGripping ? Math.max(last.speed, stillSpeeds.gripping) : stillSpeeds.stopping);
  lastSliding.set(touch, { speed, isGripping: holds });
  return holds;
}

/** The friction and the rule that, with the other's dynamic friction, give the static friction of the two. */
function staticCoefficient(own: Surface, other: Surface): Pick<Surface, 'friction' | 'frictionRule'> {
  const rule = Math.max(own.frictionRule, other.frictionRule);
  const wanted = combined(own.staticFriction, other.staticFriction, rule);
  if (wanted >= other.friction) return { friction: wanted, frictionRule: CombineRule.maximum };
  const friction = [2 * wanted - other.friction, wanted, wanted / other.friction, wanted][rule];
  return { friction: Math.max(friction, 0), frictionRule: rule };
}
