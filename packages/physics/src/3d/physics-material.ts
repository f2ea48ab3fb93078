import { Asset, engineOf } from '#facade';
import { builtIn, choice } from '#schema';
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
export class PhysicsMaterial extends builtIn(Asset, {
  name: 'PhysicsMaterial',
  classId: 134,
  properties: {
    /** The friction while it slides. */
    dynamicFriction: amount(0.6),
    /** The friction until it slides. */
    staticFriction: amount(0.6),
    /** The share of its speed that a body keeps in a bounce. */
    bounciness: amount(0, 0, 1),
    /** How its friction combines with another's. */
    frictionCombine: choice(PhysicsMaterialCombine),
    /** How its bounciness combines with another's. */
    bounceCombine: choice(PhysicsMaterialCombine),
  },
}) {
  /** Makes one with Unity's defaults, in the current world. */
  constructor(name = '') {
    super();
    this.name = name;
  }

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
