import { isAlive } from '#facade';
import { type ReadonlyRect, Rect, Vector2 } from '#math';
import { bool, builtIn, choice, float, int, reference, struct } from '#schema';
import { Texture } from '../../materials/texture.js';
import { Sprite } from '../../sprites/sprite.js';
import { Graphic } from './graphic.js';

/** How an image fills its rectangle. Unity's `Image.Type`. */
export enum ImageType {
  /** Stretched. */
  Simple = 0,
  /** Stretched, except for its border. */
  Sliced = 1,
  /** Repeated. */
  Tiled = 2,
  /** Stretched, and shown in part. */
  Filled = 3,
}

/** The way that a filled image grows. */
export enum FillMethod {
  /** Across. */
  Horizontal = 0,
  /** Up or down. */
  Vertical = 1,
  /** Drawn as `Radial360`. */
  Radial90 = 2,
  /** Drawn as `Radial360`. */
  Radial180 = 3,
  /** Round its middle. */
  Radial360 = 4,
}

/** A sprite on a canvas, or a plain rectangle if it has none. */
export class Image extends builtIn(Graphic, {
  name: 'Image',
  script: ['fe87c0e1cc204ed48ad3b37840f39efc', -765806418],
  properties: {
    /** What it shows. */
    sprite: reference(() => Sprite),
    /** What it shows instead, if this is set. */
    overrideSprite: reference(() => Sprite).notSaved(),
    /** How it fills its rectangle. */
    type: choice(ImageType),
    /** Whether the sprite keeps its shape. */
    preserveAspect: bool(),
    /** The way that it grows. */
    fillMethod: choice(FillMethod, FillMethod.Radial360),
    /** How much of a filled image shows, from 0 to 1. */
    fillAmount: float(1).within(0, 1),
    /** The side that it grows from: 0 is the left or the bottom. */
    fillOrigin: int(),
    /** Whether a radial fill runs clockwise. */
    fillClockwise: bool(true),
  },
}) {
  /** How an image fills its rectangle. */
  static readonly Type = ImageType;
  /** The way that a filled image grows. */
  static readonly FillMethod = FillMethod;

  /** Gives it the size of its sprite. */
  SetNativeSize(): void {
    const { sprite, rectTransform } = this;
    if (!isAlive(sprite)) return;
    rectTransform.anchorMax = rectTransform.anchorMin;
    rectTransform.sizeDelta = sprite.rect.size.mul(100 / sprite.pixelsPerUnit);
  }
}

/** The types that Unity nests in the class. */
export declare namespace Image {
  /** How an image fills its rectangle. */
  type Type = ImageType;
  /** The way that a filled image grows. */
  type FillMethod = (typeof Image.FillMethod)[keyof typeof Image.FillMethod];
}

/** A texture on a canvas. */
export class RawImage extends builtIn(Graphic, {
  name: 'RawImage',
  script: ['1344c3c82d62a2a41a3576d8abb8e3ea', -98529514],
  properties: {
    /** What it shows. */
    texture: reference(() => Texture),
    /** The part that it shows, in fractions. */
    uvRect: struct<ReadonlyRect>(new Rect(0, 0, 1, 1)).savedAs('m_UVRect'),
  },
}) {
  /** Gives it the size of its texture. */
  SetNativeSize(): void {
    const { texture, rectTransform } = this;
    if (!isAlive(texture)) return;
    rectTransform.anchorMax = rectTransform.anchorMin;
    rectTransform.sizeDelta = new Vector2(texture.width, texture.height).mul(this.uvRect.size);
  }
}
