import { currentEngine } from '#facade';
import { type ReadonlyVector2, Vector2, type Vector2Like } from '#math';
import { bool, builtIn, float, vector2 } from '#schema';
import { checkGravity } from '../checks.js';
import type { LayerMaskLike } from '../queries/results.js';
import { sharedControl } from '../shared-control.js';
import { plane } from '../simulation/dimension.js';
import { checkCollider } from '../simulation/filter.js';
import { simulateByHand } from '../simulation/schedule.js';
import { checkLayer, Settings2D, settings2D } from '../simulation/settings.js';
import { Collider2D } from './collider-2d.js';
import { Simulation2D } from './simulation-2d.js';

const settings = () => currentEngine().service(Settings2D);

/** The settings of `Physics2D`, and its stepping. Each world has its own. */
export abstract class Physics2DControl extends builtIn(sharedControl(Collider2D, Simulation2D, settings), {
  name: 'Physics2D',
  staticsIn: Settings2D,
  statics: {
    gravity: vector2().savedAs('m_Gravity').handWritten(),
    /** `bounceThreshold`, as it was called before Unity 6. */
    velocityThreshold: float().sameAs('bounceThreshold'),
    autoSimulation: bool().savedAs('m_AutoSimulation').handWritten(),
    ...settings2D,
  },
}) {
  /** The acceleration of whatever falls; (0, -9.81) at first. */
  static get gravity(): ReadonlyVector2 {
    return Vector2.from(settings().gravity);
  }
  static set gravity(gravity: Vector2Like) {
    settings().gravity = plane.point(checkGravity('Physics2D', gravity));
  }

  /** Advances the simulation and sends its messages. It needs `simulationMode` to be Script, and returns whether it ran. */
  static Simulate(step: number): boolean {
    return simulateByHand(currentEngine().service(Simulation2D), step);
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
