/*
 * Rapier's bindings leave out some of its parameters, and the one handle on them, `lengthUnit`, scales them all at once.
 * A snapshot of a world holds each as a plain float, so a world is made by restoring an empty one with those rewritten.
 * Each is found by the defaults of its neighbours. The versions are pinned, and another layout fails at once.
 */
import type { Rapier, RawWorld } from '../rapier.js';

/** How near two colliders must be for a contact. */
export const contactMargin = 0.002;
const noLimit = 3.4028234663852886e38;

const rewrites = [
  // The frequency and the damping of contacts between bodies, and of those with static colliders. Twice Rapier's
  // frequency lets a stack sag a quarter as much, and twice its damping parts bodies no faster.
  { defaults: [30, 10, 60, 10], wanted: [60, 20, 120, 20] },
  // The gap at which a sweep stops, which must be near enough for a contact; and last, the limit on speed.
  { defaults: [0.005, 3, 0.02, 400], wanted: [contactMargin / 2, 3, contactMargin, noLimit] },
  // How far a pair may move with its old contacts. A small box would slide that far past an edge.
  { defaults: [0.05], wanted: [0.01] },
];

const snapshots = new Map<Rapier, Uint8Array>();

export function createWorld(rapier: Rapier): RawWorld {
  const snapshot = snapshots.get(rapier) ?? tunedSnapshot(rapier);
  snapshots.set(rapier, snapshot);
  return rapier.World.restoreSnapshot(snapshot);
}

function tunedSnapshot(rapier: Rapier): Uint8Array {
  const empty = new rapier.World({ x: 0, y: 0, z: 0 });
  const snapshot = empty.takeSnapshot();
  empty.free();
  let from = 0;
  for (const { defaults, wanted } of rewrites) {
    const pattern = bytesOf(defaults);
    from = snapshot.findIndex((_, at) => at >= from && pattern.every((byte, i) => snapshot[at + i] === byte));
    if (from < 0)
      throw new Error(`Rapier ${rapier.version()} cannot be set up. Install the version that playerloop asks for.`);
    snapshot.set(bytesOf(wanted), from);
  }
  return snapshot;
}

function bytesOf(floats: number[]): Uint8Array {
  return new Uint8Array(Float32Array.from(floats).buffer);
}
