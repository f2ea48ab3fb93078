import { currentEngine } from '#facade';
import { type ReadonlyVector2, Vector2, type Vector2Like } from '#math';
import { bool, builtIn, float, StaticClass, vector2 } from '#schema';
import { checkGravity } from '../checks.js';
import { defaultRaycastLayers, type LayerMaskLike } from '../queries/results.js';
import { plane } from '../simulation/dimension.js';
import { checkCollider, setIgnored } from '../simulation/filter.js';
import { simulateByHand } from '../simulation/schedule.js';
import { checkLayer, Settings2D, SimulationMode, settings2D } from '../simulation/settings.js';
import { Collider2D } from './collider-2d.js';
import { Simulation2D } from './simulation-2d.js';

const settings = () => currentEngine().service(Settings2D);

/** The settings of `Physics2D`, and its stepping. Each world has its own. */
export abstract class Physics2DControl extends builtIn(StaticClass, {
  name: 'Physics2D',
  staticsIn: Settings2D,
  statics: {
    gravity: vector2().savedAs('m_Gravity').handWritten(),
    velocityThreshold: float().handWritten(),
    autoSimulation: bool().savedAs('m_AutoSimulation').handWritten(),
    ...settings2D,
  },
}) {
  /** The mask of the layer "Ignore Raycast". */
  static readonly IgnoreRaycastLayer: number = ~defaultRaycastLayers;
  /** The mask of all other layers, which queries use unless they are given one. */
  static readonly DefaultRaycastLayers: number = defaultRaycastLayers;
  /** The mask of every layer. */
  static readonly AllLayers: number = -1;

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

  /** Whether the loop steps the simulation: the older form of `simulationMode`. */
  static get autoSimulation(): boolean {
    return settings().simulationMode !== SimulationMode.Script;
  }
  static set autoSimulation(isAutomatic: boolean) {
    settings().simulationMode = isAutomatic ? SimulationMode.FixedUpdate : SimulationMode.Script;
  }

  /** Advances the simulation and sends its messages. It needs `simulationMode` to be Script, and returns whether it ran. */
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
