import { Asset, currentEngine, isAlive } from '#facade';
import {
  Bounds,
  type ReadonlyBounds,
  type ReadonlyRect,
  type ReadonlyVector4,
  Rect,
  Vector2,
  type Vector2Like,
  Vector3,
  Vector4,
} from '#math';
import { builtIn, float, reference, struct, vector2 } from '#schema';
import { Texture2D } from '../materials/texture.js';
import { type BuiltInSpriteName, builtInLook, builtInSpriteSize } from './built-in-sprites.js';

/** The thickness that Unity gives a sprite's bounds. */
const depth = 0.2;

class BuiltInSprites {
  readonly byName = new Map<string, Sprite>();
}

/** The outline to give a sprite. Here it is always the full rectangle. */
export enum SpriteMeshType {
  /** A rectangle. */
  FullRect = 0,
  /** The outline of what is opaque. */
  Tight = 1,
}

/** A rectangle of a texture, with a size in the world. */
export class Sprite extends builtIn(Asset, {
  name: 'Sprite',
  properties: {
    /** The texture that it is cut from. */
    texture: reference(() => Texture2D).readOnly(),
    /** Where it is in the texture, in pixels from the bottom left. */
    rect: struct<ReadonlyRect>(new Rect()).readOnly(),
    /** The point that lies at the object's position, in pixels from the corner of `rect`. */
    pivot: vector2().readOnly(),
    /** How many pixels make one unit. */
    pixelsPerUnit: float(100).readOnly(),
    /** The pixels that slicing leaves unstretched: left, bottom, right and top. */
    border: struct<ReadonlyVector4>(Vector4.zero).readOnly(),
  },
}) {
  /** Makes a sprite. Here `pivot` is in fractions of the rectangle, so (0.5, 0.5) is its middle. */
  static Create(
    texture: Texture2D | null,
    rect: ReadonlyRect,
    pivot: Vector2Like,
    pixelsPerUnit = 100,
    _extrude?: number,
    _meshType?: SpriteMeshType,
    border: ReadonlyVector4 = Vector4.zero,
  ): Sprite {
    if (!(pixelsPerUnit > 0))
      throw new RangeError(`A sprite cannot have ${pixelsPerUnit} pixels per unit. Give more than 0.`);
    // The size of an image file is only what `fromUrl` was told.
    if (
      texture?.isReadable &&
      (rect.xMin < 0 || rect.yMin < 0 || rect.xMax > texture.width || rect.yMax > texture.height)
    )
      throw new RangeError(
        `A sprite cannot be cut at ${rect} from ${texture}. Stay within ${texture.width} by ${texture.height}.`,
      );
    return Object.assign(new Sprite(), { texture, rect, pivot: rect.size.mul(pivot), pixelsPerUnit, border });
  }

  /** The current world's stand-in for one of the sprites that Unity's UI comes with. */
  static builtIn(name: BuiltInSpriteName): Sprite {
    const { byName } = currentEngine().service(BuiltInSprites);
    const known = byName.get(name);
    if (isAlive(known)) return known;
    const look = builtInLook(name);
    if (!look) throw new RangeError(`There is no built-in sprite "${name}". Use one such as "UISprite" or "Knob".`);
    const rect = new Rect(0, 0, builtInSpriteSize, builtInSpriteSize);
    const sprite = Sprite.Create(look.texture, rect, new Vector2(0.5, 0.5), 200, 0, 0, Vector4.one.mul(look.border));
    byName.set(name, Object.assign(sprite, { name }));
    return sprite;
  }

  /** The same as `rect`, as sprites are not packed into atlases. */
  get textureRect(): ReadonlyRect {
    return this.rect;
  }

  /** Its box around the pivot, in units. */
  get bounds(): ReadonlyBounds {
    const { size } = this.rect;
    const { x, y } = size.div(this.pixelsPerUnit);
    return new Bounds(size.div(2).sub(this.pivot).div(this.pixelsPerUnit), new Vector3(x, y, depth));
  }
}
