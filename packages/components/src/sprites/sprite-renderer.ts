import { isAlive } from '#facade';
import { Bounds, type ReadonlyBounds, Vector2, Vector3 } from '#math';
import { bool, builtIn, choice, color, reference, vector2 } from '#schema';
import { Material } from '../materials/material.js';
import { inWorldOf } from '../own-world.js';
import { SurfaceRenderer } from '../renderers/surface-renderer.js';
import { Sprite } from './sprite.js';

/** How a sprite fills its renderer's `size`. */
export enum SpriteDrawMode {
  /** It keeps its own size. */
  Simple = 0,
  /** It stretches, except for its border. */
  Sliced = 1,
  /** It repeats. */
  Tiled = 2,
}

/** Where a sprite shows, against sprite masks. There are none here, and it always shows. */
export enum SpriteMaskInteraction {
  /** Everywhere. */
  None = 0,
  /** Only inside one. */
  VisibleInsideMask = 1,
  /** Only outside them. */
  VisibleOutsideMask = 2,
}

/** Draws a sprite in the object's XY plane. */
export class SpriteRenderer extends builtIn(SurfaceRenderer, {
  name: 'SpriteRenderer',
  classId: 212,
  columns: true,
  spawnsAsRow: true,
  properties: {
    /** What it draws. */
    sprite: reference(() => Sprite),
    /** What the sprite's colours are multiplied by. */
    color: color(),
    /** Mirrors it from left to right about its pivot. */
    flipX: bool(),
    /** Mirrors it from top to bottom about its pivot. */
    flipY: bool(),
    /** Whether `size` counts. */
    drawMode: choice(SpriteDrawMode),
    /** Where it shows, against sprite masks. */
    maskInteraction: choice(SpriteMaskInteraction).omitDefault().noEffect(),
    /** Its size in units, when it is sliced or tiled. */
    size: vector2(Vector2.one),
  },
}) {
  $added(): void {
    this.sharedMaterial ??= inWorldOf(this, () => Material.builtIn('Sprites-Default'));
  }

  /** Its sprite's bounds, sized and flipped. */
  override get localBounds(): ReadonlyBounds {
    const { sprite } = this;
    if (!isAlive(sprite)) return new Bounds();
    const { center, size } = sprite.bounds;
    const stretch = this.drawMode === SpriteDrawMode.Simple ? Vector2.one : this.size.div(size);
    const middle = stretch.mul(center).mul(new Vector2(this.flipX ? -1 : 1, this.flipY ? -1 : 1));
    return new Bounds(middle, new Vector3(size.x * stretch.x, size.y * stretch.y, size.z));
  }
}
