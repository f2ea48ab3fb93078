import { type ClassOf, currentEngine, type Engine } from '#facade';
import { StaticClass } from '#schema';
import { defaultRaycastLayers } from './queries/results.js';
import { checkCollider, setIgnored } from './simulation/filter.js';
import type { ColliderOwner } from './simulation/owners.js';
import { type Settings, SimulationMode } from './simulation/settings.js';
import type { Simulation } from './simulation/simulation.js';

/** The statics that Physics and Physics2D share, for the classes of one dimension. */
export function sharedControl<Collider extends ColliderOwner>(
  colliderType: ClassOf<Collider>,
  simulationType: new (engine: Engine) => Simulation,
  settings: () => Settings,
) {
  return class extends StaticClass {
    /** The mask of the layer "Ignore Raycast". */
    static readonly IgnoreRaycastLayer: number = ~defaultRaycastLayers;
    /** The mask of all other layers, which casts and all 2D queries use unless they are given one. */
    static readonly DefaultRaycastLayers: number = defaultRaycastLayers;
    /** The mask of every layer. */
    static readonly AllLayers: number = -1;

    /** Whether the loop steps the simulation: the older form of `simulationMode`. */
    static get autoSimulation(): boolean {
      return settings().simulationMode !== SimulationMode.Script;
    }
    static set autoSimulation(isAutomatic: boolean) {
      settings().simulationMode = isAutomatic ? SimulationMode.FixedUpdate : SimulationMode.Script;
    }

    /** Gives the simulation the transforms that scripts have changed. */
    static SyncTransforms(): void {
      currentEngine().service(simulationType).refresh(true);
    }

    /** Lets two colliders pass through each other, with no messages, until one is destroyed or, in 2D, disabled. */
    static IgnoreCollision(collider1: Collider, collider2: Collider, ignore = true): void {
      setIgnored(checkCollider(colliderType, collider1), checkCollider(colliderType, collider2), ignore);
    }

    /** What `IgnoreCollision` was last given for the two. */
    static GetIgnoreCollision(collider1: Collider, collider2: Collider): boolean {
      return checkCollider(colliderType, collider1).$ignored?.has(collider2) ?? false;
    }

    /** Changes the collision matrix: lets two layers pass through each other. Queries are not affected. */
    static IgnoreLayerCollision(layer1: number, layer2: number, ignore = true): void {
      settings().ignore(layer1, layer2, Boolean(ignore));
    }

    /** Reads the collision matrix. */
    static GetIgnoreLayerCollision(layer1: number, layer2: number): boolean {
      return settings().ignores(layer1, layer2);
    }
  };
}
