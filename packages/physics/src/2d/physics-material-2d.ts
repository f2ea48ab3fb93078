import { Asset, defineBuiltIn, engineOf } from '#facade';
import { amount } from '../checks.js';
import { Settings2D } from '../simulation/settings.js';
import { CombineRule, type Surface } from '../simulation/surface.js';

/** The friction and the bounce of a 2D collider. */
export class PhysicsMaterial2D extends Asset {
  /** Two colliders rub by the square root of the product of theirs. */
  declare friction: number;
  /** The share of its speed that a body keeps in a bounce. The greater of two counts. */
  declare bounciness: number;

  static {
    defineBuiltIn(PhysicsMaterial2D, 'PhysicsMaterial2D', { friction: amount(0.4), bounciness: amount(0) });
  }

  /** Makes one with Unity's defaults, in the current world. */
  constructor(name = '') {
    super();
    this.name = name;
  }

  /** @internal */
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
