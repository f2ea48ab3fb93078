import { Asset, engineOf } from '#facade';
import { builtIn } from '#schema';
import { amount } from '../checks.js';
import { Settings2D } from '../simulation/settings.js';
import { CombineRule, type Surface } from '../simulation/surface.js';

/** The friction and the bounce of a 2D collider. */
export class PhysicsMaterial2D extends builtIn(Asset, {
  name: 'PhysicsMaterial2D',
  classId: 62,
  properties: {
    /** The friction between two colliders is the square root of the product of theirs. */
    friction: amount(0.4),
    /** The share of its speed that a body keeps in a bounce. The greater of two counts. */
    bounciness: amount(0),
  },
}) {
  /** Makes one with Unity's defaults, in the current world. */
  constructor(name = '') {
    super();
    this.name = name;
  }

  $changed(): void {
    engineOf(this).service(Settings2D).onMaterialChanged?.(this);
  }
}

/** Rapier has no geometric mean, but the product of two square roots is one. */
export function surfaceOf(friction: number, bounciness: number): Surface {
  return {
    friction: Math.sqrt(friction),
    staticFriction: Math.sqrt(friction),
    frictionRule: CombineRule.multiply,
    bounciness,
    bounceRule: CombineRule.maximum,
  };
}
