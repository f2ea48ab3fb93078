/* Gives a renderer, such as the viewer, access to the components' internal state. */
import type { ReadonlyColor, ReadonlyVector3 } from '#math';
import type { StrokeRenderer } from '../lines/stroke-renderer.js';
import type { Renderer } from '../renderers/renderer.js';
import { groupsOver } from '../ui/canvas-group.js';
import type { Selectable } from '../ui/controls/selectable.js';
import { CanvasRenderer } from '../ui/graphics/canvas-renderer.js';
import type { Graphic } from '../ui/graphics/graphic.js';
import type { WatchedAsset } from './watched-asset.js';

/** Grows with each change to an asset. */
export function revisionOf(asset: WatchedAsset): number {
  return asset.$revision;
}

/** The values of a renderer's property block, by name. */
export function overridesOf(renderer: Renderer): Readonly<Record<string, unknown>> | null {
  return renderer.$overrides;
}

/** The points of a line or a trail, in world space. */
export function strokePointsOf(renderer: StrokeRenderer): readonly ReadonlyVector3[] {
  return renderer.$worldPoints();
}

/** Lets a control tint its graphics, for `shownColorOf`. */
export function showState(control: Selectable): void {
  control.$show();
}

/** A graphic's colour, after its control, its fade and its groups. */
export function shownColorOf(graphic: Graphic): ReadonlyColor {
  const color = graphic.color.mul(graphic.$tint);
  color.a *= graphic.GetComponent(CanvasRenderer)?.GetAlpha() ?? 1;
  for (const { alpha } of groupsOver(graphic)) color.a *= alpha;
  return color;
}
