import { Quaternion, Vector3 } from '#math';
import type { Body } from './body.js';

/** A body's resistance to turning: moments about three axes, and how those lie in the body. */
export interface Inertia {
  readonly moments: Vector3;
  readonly axes: Quaternion;
}

export function inertiaOf({ raw, simulation, ownInertia }: Body): Inertia {
  if (ownInertia) return ownInertia;
  if (simulation.dimension.isFlat)
    return { moments: new Vector3(0, 0, raw.principalInertia() as never), axes: Quaternion.identity };
  const { x, y, z, w } = raw.principalInertiaLocalFrame();
  return { moments: Vector3.from(raw.principalInertia()), axes: new Quaternion(x, y, z, w) };
}

/** The angular momentum of a spin, or with a power of -1 the spin of a momentum. Both are in world space. */
export function applyInertia(body: Body, vector: Vector3, power: 1 | -1, rotation = body.pose.rotation): Vector3 {
  const { moments, axes } = inertiaOf(body);
  const frame = rotation.mul(axes);
  const scaled = (part: number, moment: number) => (moment > 0 ? (power > 0 ? part * moment : part / moment) : 0);
  const { x, y, z } = Quaternion.Inverse(frame).mul(vector);
  return frame.mul(new Vector3(scaled(x, moments.x), scaled(y, moments.y), scaled(z, moments.z)));
}

/**
 * In Unity a body has a mass, which its colliders only distribute; in Rapier it is the sum of theirs. So they get the
 * density that adds up to it. With no volume, or with a centre or inertia set by a script, the body holds all the mass.
 */
export function distributeMass(body: Body): void {
  const { raw, settings } = body;
  const solids = [...body.fixtures].flatMap(({ raw: collider, isTrigger, owner }) =>
    collider && !isTrigger ? [{ collider, density: settings.mass === undefined ? (owner.density ?? 1) : 1 }] : [],
  );
  const natural = solids.reduce((sum, { collider, density }) => sum + collider.volume() * density, 0);
  const hasVolume = natural > 1e-15 && natural < 1e30;
  const mass = settings.mass ?? (hasVolume ? natural : 1);
  for (const { collider, density } of solids) collider.setDensity(hasVolume ? (density * mass) / natural : 0);
  body.ownInertia = undefined;
  setOwnMass(body, 0, Vector3.zero, { moments: Vector3.zero, axes: Quaternion.identity });
  const corrected = hasVolume && isAmbiguousWheel(body) ? remeasureTilted(body) : undefined;
  if (hasVolume && !corrected && !settings.centerOfMass && !settings.inertia && !body.isPartlyFrozen) return;
  const center = settings.centerOfMass ?? Vector3.from(raw.localCom());
  const shaped = hasVolume ? (corrected ?? inertiaOf(body)) : { moments: Vector3.one, axes: Quaternion.identity };
  for (const { collider } of solids) collider.setDensity(0);
  const inertia = settings.inertia ? { moments: settings.inertia, axes: Quaternion.identity } : shaped;
  body.ownInertia = body.isPartlyFrozen ? frozen(inertia, settings.freeTurns) : inertia;
  setOwnMass(body, mass, center, body.simulation.dimension.isFlat ? body.ownInertia : distinct(body.ownInertia));
  if (Object.values(raw.principalInertia()).some((moment) => moment < 0))
    setOwnMass(body, mass, center, body.ownInertia);
}

/** Summing colliders, Rapier mistakes the inertia of a wheel about x for one about y. Tests for that ambiguous result. */
function isAmbiguousWheel(body: Body): boolean {
  if (body.fixtures.size < 2 || body.simulation.dimension.isFlat) return false;
  const { moments, axes } = inertiaOf(body);
  return moments.z > moments.x && Math.abs(axes.mul(Vector3.forward).y) > 0.9999 && moments.y < moments.x * 1.0001;
}

/** The inertia, if it proves to be that of a wheel about x once the colliders are turned a little off the axes. */
function remeasureTilted(body: Body): Inertia | undefined {
  const { moments } = inertiaOf(body);
  const weighAt = (rotation: Quaternion) => {
    for (const { raw, localPose } of body.fixtures) {
      raw?.setTranslationWrtParent(rotation.mul(localPose.position));
      raw?.setRotationWrtParent(rotation.mul(localPose.rotation));
    }
    body.raw.recomputeMassPropertiesFromColliders();
    return inertiaOf(body).axes.mul(Vector3.forward);
  };
  const axle = weighAt(Quaternion.Euler(5, 7, 11));
  weighAt(Quaternion.identity);
  const isAboutX = Math.abs(axle.x) > 0.9;
  return isAboutX ? { moments: new Vector3(moments.z, moments.x, moments.y), axes: Quaternion.identity } : undefined;
}

/**
 * With a collider off its origin, Rapier works a body's axes out again. It then mistakes x for y if the other two moments
 * are equal, and may round a moment of 0, which is infinite, to a tiny one. It takes a negative one as 0 only then.
 */
function distinct({ moments, axes }: Inertia): Inertia {
  const unit = Math.max(moments.x, moments.y, moments.z) / 100;
  return { moments: new Vector3(moments.x || -unit, moments.y || -2 * unit, moments.z * 1.0001 || -3 * unit), axes };
}

/** The moments about the body's own axes, with 0, which stands for infinity, about those that are frozen. */
function frozen({ moments, axes }: Inertia, freeTurns: Vector3): Inertia {
  const [x, y, z] = [Vector3.right, Vector3.up, Vector3.forward].map((axis) => {
    const direction = Quaternion.Inverse(axes).mul(axis);
    return Vector3.Dot(Vector3.Scale(direction, direction), moments);
  });
  return { moments: Vector3.Scale(new Vector3(x, y, z), freeTurns), axes: Quaternion.identity };
}

function setOwnMass({ raw, simulation }: Body, mass: number, center: Vector3, { moments, axes }: Inertia): void {
  // In 2D the fourth argument is the last, which wakes it.
  if (simulation.dimension.isFlat)
    raw.setAdditionalMassProperties(mass, center, moments.z as never, true as never, true);
  else raw.setAdditionalMassProperties(mass, center, moments, axes, true);
  raw.recomputeMassPropertiesFromColliders();
}
