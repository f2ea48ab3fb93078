import type { EventQueue, PhysicsHooks } from '@dimforge/rapier3d-deterministic-compat';
import { mayCollide } from './filter.js';
import type { Part } from './part.js';
import type { Simulation } from './simulation.js';

/** How many times Rapier solves in a whole step. */
export const substeps = 4;
/** How often it goes over the contacts in each. With fewer, a stack that lands springs apart, and a light box gives way. */
const passes = 4;

/** Runs Rapier's pipeline, answers its questions and passes on its events. */
export class Solver {
  readonly #simulation: Simulation;
  readonly #events: EventQueue;
  readonly #hooks: PhysicsHooks;

  constructor(simulation: Simulation) {
    const { rapier, parts } = simulation;
    this.#simulation = simulation;
    this.#events = new rapier.EventQueue(true);
    const allows = (first: number, second: number) => {
      const [a, b] = [parts.get(first), parts.get(second)];
      return a !== undefined && b !== undefined && mayCollide(a.fixture, b.fixture) && !simulation.seams.isGhost(a, b);
    };
    this.#hooks = {
      filterContactPair: (a, b) => (allows(a, b) ? rapier.SolverFlags.COMPUTE_IMPULSE : null),
      filterIntersectionPair: allows,
    };
  }

  /** Whether some body has more than one point of contact. If none has, one pass is exact. */
  setCoupled(isCoupled: boolean): void {
    this.#simulation.world.numInternalPgsIterations = isCoupled ? passes : 1;
  }

  /** Takes one of the `slices` of a step of `dt`. */
  run(dt: number, slices = 1): void {
    const { world, parts, touches, dimension } = this.#simulation;
    world.timestep = dt / slices;
    // A contact starts from the impulse of the last substep, so substeps keep their length where they can.
    world.numSolverIterations = Math.max(substeps / slices, 1);
    dimension.step(world, this.#events, this.#hooks);
    this.#events.drainCollisionEvents((first, second, started) => {
      const [a, b]: (Part | undefined)[] = [parts.get(first), parts.get(second)];
      if (a && b) touches.note(a, b, started, dt > 0);
    });
  }

  free(): void {
    this.#events.free();
  }
}
