import { Component } from '#facade';
import { builtIn } from '#schema';

/** Holds a further opacity for its object's graphic. */
export class CanvasRenderer extends builtIn(Component, {
  name: 'CanvasRenderer',
  classId: 222,
  fields: { $alpha: 1 },
}) {
  declare $alpha: number;

  /** That opacity. */
  GetAlpha(): number {
    return this.$alpha;
  }

  /** Sets it. */
  SetAlpha(alpha: number): void {
    this.$alpha = alpha;
  }
}
