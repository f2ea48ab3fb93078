import { defineWorldSettings } from '#components';
import { currentEngine } from '#facade';
import { type ReadonlyVector2, Vector2, type Vector2Like } from '#math';
import { checkGravity } from '../checks.js';
import { defaultRaycastLayers, type LayerMaskLike } from '../queries/results.js';
import { plane } from '../simulation/dimension.js';
import { checkCollider, setIgnored } from '../simulation/filter.js';
import { simulateByHand } from '../simulation/schedule.js';
import { checkLayer, Settings2D } from '../simulation/settings.js';
import { defineSettings } from '../simulation/statics.js';
import { Collider2D } from './collider-2d.js';
import type { SimulationMode2D } from './enums.js';
import { Simulation2D } from './simulation-2d.js';

const settings = () => currentEngine().service(Settings2D);

/** The settings of `Physics2D`, and its stepping. Each world has its own. */
export abstract class Physics2DControl {
  /** The mask of the layer "Ignore Raycast". */
  static readonly IgnoreRaycastLayer: number = ~defaultRaycastLayers;
  /** The mask of all other layers, which queries use unless they are given one. */
  static readonly DefaultRaycastLayers: number = defaultRaycastLayers;
  /** The mask of every layer. */
  static readonly AllLayers: number = -1;

  /** When the simulation advances. */
  declare static simulationMode: SimulationMode2D;
  /** Whether the loop steps the simulation: the older form of `simulationMode`. */
  declare static autoSimulation: boolean;
  /** Whether queries see a transform's move at once, as they do at first, or only after a step or `SyncTransforms`. */
  declare static autoSyncTransforms: boolean;
  /** Whether queries find triggers, unless a filter says otherwise. */
  declare static queriesHitTriggers: boolean;
  /** Whether a cast hits a collider that it starts in, at the distance 0. */
  declare static queriesStartInColliders: boolean;
  /** Whether a collider that is disabled or destroyed sends its Exit messages. */
  declare static callbacksOnDisable: boolean;
  /** The speed of an impact below which nothing bounces; 1 at first. */
  declare static bounceThreshold: number;
  /** The farthest that a body moves in one step; 100 at first. */
  declare static maxTranslationSpeed: number;
  /** The most degrees that a body turns in one step; 360 at first. */
  declare static maxRotationSpeed: number;
  /** Only kept. */
  declare static velocityIterations: number;
  /** Only kept. */
  declare static positionIterations: number;
  /** Only kept. */
  declare static defaultContactOffset: number;
  /** Only kept: each message gets a Collision2D of its own. */
  declare static reuseCollisionCallbacks: boolean;

  static {
    defineSettings(Physics2DControl, 'Physics2D', settings, [
      'simulationMode',
      'autoSyncTransforms',
      'queriesHitTriggers',
      'queriesStartInColliders',
      'callbacksOnDisable',
      'bounceThreshold',
      'maxTranslationSpeed',
      'maxRotationSpeed',
    ]);
    defineWorldSettings(Physics2DControl, 'Physics2D', {
      velocityIterations: 8,
      positionIterations: 3,
      defaultContactOffset: 0.01,
      reuseCollisionCallbacks: false,
    });
  }

  /** The acceleration of whatever falls; (0, -9.81) at first. */
  static get gravity(): ReadonlyVector2 {
    return Vector2.from(settings().gravity);
  }
  static set gravity(gravity: Vector2Like) {
    settings().gravity = plane.point(checkGravity('Physics2D', gravity));
  }

  /** `bounceThreshold`, as it was called before Unity 6. */
  static get velocityThreshold(): number {
    return Physics2DControl.bounceThreshold;
  }
  static set velocityThreshold(speed: number) {
    Physics2DControl.bounceThreshold = speed;
  }

  /** Advances the simulation and sends its messages. It needs `simulationMode` to be Script, and answers whether it ran. */
  static Simulate(step: number): boolean {
    return simulateByHand(currentEngine().service(Simulation2D), step);
  }

  /** Gives the simulation the transforms that scripts have changed. */
  static SyncTransforms(): void {
    currentEngine().service(Simulation2D).refresh(true);
  }

  /** Lets two colliders pass through each other, with no messages, until one is disabled or destroyed. */
  static IgnoreCollision(collider1: Collider2D, collider2: Collider2D, ignore = true): void {
    setIgnored(checkCollider(Collider2D, collider1), checkCollider(Collider2D, collider2), ignore);
  }

  /** What `IgnoreCollision` was last given for the two. */
  static GetIgnoreCollision(collider1: Collider2D, collider2: Collider2D): boolean {
    return checkCollider(Collider2D, collider1).$ignored?.has(collider2) ?? false;
  }

  /** Changes the collision matrix: lets two layers pass through each other. Queries are not affected. */
  static IgnoreLayerCollision(layer1: number, layer2: number, ignore = true): void {
    settings().ignore(layer1, layer2, Boolean(ignore));
  }

  /** Reads the collision matrix. */
  static GetIgnoreLayerCollision(layer1: number, layer2: number): boolean {
    return settings().ignores(layer1, layer2);
  }

  /** Sets all the layers that a layer meets. */
  static SetLayerCollisionMask(layer: number, layerMask: LayerMaskLike): void {
    settings().setIgnoredLayers(layer, ~Number(layerMask));
  }

  /** The layers that a layer meets. */
  static GetLayerCollisionMask(layer: number): number {
    return ~settings().ignoredLayers[checkLayer(layer)];
  }

  /** Whether two colliders touched in the last step. */
  static IsTouching(collider1: Collider2D, collider2: Collider2D): boolean {
    return checkCollider(Collider2D, collider1).IsTouching(collider2);
  }

  /** Whether a collider touched one of these layers in the last step. */
  static IsTouchingLayers(collider: Collider2D, layerMask: LayerMaskLike = -1): boolean {
    return checkCollider(Collider2D, collider).IsTouchingLayers(layerMask);
  }
}
