import { Asset, defineBuiltIn, engineOf } from '#facade';
import { amount } from '../checks.js';
import { Settings } from '../simulation/settings.js';
import { CombineRule, type Surface } from '../simulation/surface.js';

/** How two colliders' values become one. If they disagree, Maximum wins over Multiply, that over Minimum, and that over Average. */
export enum PhysicsMaterialCombine {
  /** Their mean. */
  Average = 0,
  /** Their product. */
  Multiply = 1,
  /** The smaller. */
  Minimum = 2,
  /** The greater. */
  Maximum = 3,
}

const rules = [CombineRule.average, CombineRule.multiply, CombineRule.minimum, CombineRule.maximum];

/** The friction and the bounce of a collider. Before Unity 6 it was called PhysicMaterial. */
export class PhysicsMaterial extends Asset {
  /** The friction while it slides. */
  declare dynamicFriction: number;
  /** The friction until it slides. */
  declare staticFriction: number;
  /** The share of its speed that a body keeps in a bounce. */
  declare bounciness: number;
  /** How its friction combines with another's. */
  declare frictionCombine: PhysicsMaterialCombine;
  /** How its bounciness combines with another's. */
  declare bounceCombine: PhysicsMaterialCombine;

  static {
    defineBuiltIn(PhysicsMaterial, 'PhysicsMaterial', {
      dynamicFriction: amount(0.6),
      staticFriction: amount(0.6),
      bounciness: amount(0, 0, 1),
      frictionCombine: PhysicsMaterialCombine.Average,
      bounceCombine: PhysicsMaterialCombine.Average,
    });
  }

  /** Makes one with Unity's defaults, in the current world. */
  constructor(name = '') {
    super();
    this.name = name;
  }

  /** @internal */
  $changed(): void {
    engineOf(this).service(Settings).onMaterialChanged?.(this);
  }
}

export function surfaceOf(material: PhysicsMaterial | null): Surface {
  return {
    friction: material?.dynamicFriction ?? 0.6,
    staticFriction: material?.staticFriction ?? 0.6,
    frictionRule: rules[material?.frictionCombine ?? 0] ?? CombineRule.average,
    bounciness: material?.bounciness ?? 0,
    bounceRule: rules[material?.bounceCombine ?? 0] ?? CombineRule.average,
  };
}
