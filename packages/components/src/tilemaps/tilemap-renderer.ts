import { Bounds, type ReadonlyBounds } from '#math';
import { builtIn } from '#schema';
import { Material } from '../materials/material.js';
import { inWorldOf } from '../own-world.js';
import { Renderer } from '../renderers/renderer.js';
import { Tilemap } from './tilemap.js';

/** Draws the object's Tilemap. */
export class TilemapRenderer extends builtIn(Renderer, {
  name: 'TilemapRenderer',
  classId: 483693784,
  disallowMultiple: true,
}) {
  /** @internal */
  static readonly requireComponent = [Tilemap];

  $added(): void {
    this.sharedMaterial ??= inWorldOf(this, () => Material.builtIn('Sprites-Default'));
  }

  /** The tilemap's. */
  override get localBounds(): ReadonlyBounds {
    return this.GetComponent(Tilemap)?.localBounds ?? new Bounds();
  }
}
