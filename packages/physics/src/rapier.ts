import type * as Rapier2 from '@dimforge/rapier2d-deterministic-compat';
import type * as Rapier3 from '@dimforge/rapier3d-deterministic-compat';

type Kind = '2d' | '3d';

/** The two engines have one API but for rotations, so code that serves both uses the 3D types. */
export type Rapier = typeof Rapier3;
export type RawWorld = Rapier3.World;
export type RawBody = Rapier3.RigidBody;
export type RawCollider = Rapier3.Collider;
export type RawShape = Rapier3.Shape;
export type RawRotation = Rapier3.Rotation;

const loaded: { '2d'?: typeof Rapier2; '3d'?: Rapier } = {};
const loading: Partial<Record<Kind, Promise<void>>> = {};

async function load(kind: Kind): Promise<void> {
  const module = await (kind === '2d'
    ? import('@dimforge/rapier2d-deterministic-compat')
    : import('@dimforge/rapier3d-deterministic-compat'));
  await module.init();
  Object.assign(loaded, { [kind]: module });
}

/** Loads an engine once, however many ask. A load that failed can be tried again. */
export function loadRapier(kind: Kind): Promise<void> {
  loading[kind] ??= load(kind).catch((error) => {
    loading[kind] = undefined;
    throw error;
  });
  return loading[kind];
}

export function rapier3D(): Rapier {
  return loaded['3d'] ?? refuseUnloaded('3d');
}

export function rapier2D(): typeof Rapier2 {
  return loaded['2d'] ?? refuseUnloaded('2d');
}

function refuseUnloaded(kind: Kind): never {
  throw new Error(
    `${kind.toUpperCase()} physics is not loaded. Import loadPhysics from 'playerloop/physics', and run "await loadPhysics()" before the first collider, body or query.`,
  );
}
