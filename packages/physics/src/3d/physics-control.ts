import { defineWorldSettings } from '#components';
import { currentEngine } from '#facade';
import type { AnyVector, ReadonlyVector3 } from '#math';
import { checkGravity } from '../checks.js';
import { defaultRaycastLayers } from '../queries/results.js';
import { checkCollider, setIgnored } from '../simulation/filter.js';
import { simulateByHand } from '../simulation/schedule.js';
import { Settings, type SimulationMode } from '../simulation/settings.js';
import { defineSettings } from '../simulation/statics.js';
import { Collider } from './collider.js';
import { Simulation3D } from './simulation-3d.js';

const settings = () => currentEngine().service(Settings);

/** The settings of `Physics`, and its stepping. Each world has its own. */
export abstract class PhysicsControl {
  /** The mask of the layer "Ignore Raycast". */
  static readonly IgnoreRaycastLayer: number = ~defaultRaycastLayers;
  /** The mask of all other layers, which casts use unless they are given one. */
  static readonly DefaultRaycastLayers: number = defaultRaycastLayers;
  /** The mask of every layer. */
  static readonly AllLayers: number = -1;

  /** When the simulation advances. */
  declare static simulationMode: SimulationMode;
  /** Whether the loop steps the simulation: the older form of `simulationMode`. */
  declare static autoSimulation: boolean;
  /** Whether queries see a transform's move at once, as they do at first, or only after a step or `SyncTransforms`. */
  declare static autoSyncTransforms: boolean;
  /** Whether queries find triggers, unless they say otherwise. */
  declare static queriesHitTriggers: boolean;
  /** Whether rays hit the backs of a mesh's triangles. */
  declare static queriesHitBackfaces: boolean;
  /** The `sleepThreshold` of bodies that are given none. Set it before they are made. */
  declare static sleepThreshold: number;
  /** The speed of an impact below which nothing bounces; 2 at first. */
  declare static bounceThreshold: number;
  /** The `maxAngularVelocity` that a new body gets; 7 at first. */
  declare static defaultMaxAngularSpeed: number;
  /** Only kept. */
  declare static defaultContactOffset: number;
  /** Only kept. */
  declare static defaultSolverIterations: number;
  /** Only kept. */
  declare static defaultSolverVelocityIterations: number;
  /** Only kept: each message gets a Collision of its own. */
  declare static reuseCollisionCallbacks: boolean;

  static {
    defineSettings(PhysicsControl, 'Physics', settings, [
      'simulationMode',
      'autoSyncTransforms',
      'queriesHitTriggers',
      'queriesHitBackfaces',
      'sleepThreshold',
      'bounceThreshold',
      'defaultMaxAngularSpeed',
    ]);
    defineWorldSettings(PhysicsControl, 'Physics', {
      defaultContactOffset: 0.01,
      defaultSolverIterations: 6,
      defaultSolverVelocityIterations: 1,
      reuseCollisionCallbacks: false,
    });
  }

  /** The acceleration of whatever falls; (0, -9.81, 0) at first. */
  static get gravity(): ReadonlyVector3 {
    return settings().gravity.clone();
  }
  static set gravity(gravity: AnyVector) {
    settings().gravity = checkGravity('Physics', gravity);
  }

  /** Advances the simulation and sends its messages. It needs `simulationMode` to be Script. */
  static Simulate(step: number): void {
    simulateByHand(currentEngine().service(Simulation3D), step);
  }

  /** Gives the simulation the transforms that scripts have changed. */
  static SyncTransforms(): void {
    currentEngine().service(Simulation3D).refresh(true);
  }

  /** Lets two colliders pass through each other, with no messages, for as long as both exist. */
  static IgnoreCollision(collider1: Collider, collider2: Collider, ignore = true): void {
    setIgnored(checkCollider(Collider, collider1), checkCollider(Collider, collider2), ignore);
  }

  /** What `IgnoreCollision` was last given for the two. */
  static GetIgnoreCollision(collider1: Collider, collider2: Collider): boolean {
    return checkCollider(Collider, collider1).$ignored?.has(collider2) ?? false;
  }

  /** Changes the collision matrix: lets two layers pass through each other. Queries are not affected. */
  static IgnoreLayerCollision(layer1: number, layer2: number, ignore = true): void {
    settings().ignore(layer1, layer2, Boolean(ignore));
  }

  /** Reads the collision matrix. */
  static GetIgnoreLayerCollision(layer1: number, layer2: number): boolean {
    return settings().ignores(layer1, layer2);
  }
}
