/** Friction and bounce, with a `CombineRule` for each. */
export interface Surface {
  readonly friction: number;
  /** The friction until it slides. */
  readonly staticFriction: number;
  readonly frictionRule: number;
  readonly bounciness: number;
  readonly bounceRule: number;
}

/** Rapier's `CoefficientCombineRule`. Of two, the higher counts. */
export const CombineRule = { average: 0, minimum: 1, multiply: 2, maximum: 3 } as const;

export function hasStaticFriction({ friction, staticFriction }: Surface): boolean {
  return staticFriction !== friction;
}

export function bouncinessOf(a: Surface, b: Surface): number {
  return combined(a.bounciness, b.bounciness, Math.max(a.bounceRule, b.bounceRule));
}

export function combined(a: number, b: number, rule: number): number {
  return [(a + b) / 2, Math.min(a, b), a * b, Math.max(a, b)][rule];
}
