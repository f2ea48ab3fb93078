import { Mathf, pow, type ReadonlyVector2, Vector2 } from '#math';
import { builtIn, choice, float, vector2 } from '#schema';
import { Canvas } from './canvas.js';
import { UIBehaviour } from './ui-behaviour.js';

/** Unity's `CanvasScaler.ScaleMode`. */
export enum CanvasScaleMode {
  /** By `scaleFactor`. */
  ConstantPixelSize = 0,
  /** By the screen against `referenceResolution`. */
  ScaleWithScreenSize = 1,
  /** The screen's density is unknown, so this acts as a scale of 1. */
  ConstantPhysicalSize = 2,
}

/** How a canvas is scaled on a screen of another shape than its reference. */
export enum ScreenMatchMode {
  /** By a mix of its width and height. */
  MatchWidthOrHeight = 0,
  /** So that it is never smaller than the reference. */
  Expand = 1,
  /** So that it is never larger. */
  Shrink = 2,
}

/** Sets the `scaleFactor` of its object's Canvas from the size of the screen. */
export class CanvasScaler extends builtIn(UIBehaviour, {
  name: 'CanvasScaler',
  script: ['0cd44c1031e13a943bb63640046fad76', 1980459831],
  properties: {
    /** Whether the scale follows the screen. */
    uiScaleMode: choice(CanvasScaleMode),
    /** The scale, if it does not. */
    scaleFactor: float(1).within(0.01),
    /** How many of a sprite's pixels make one of the canvas's units. */
    referencePixelsPerUnit: float(100).noEffect(),
    /** The size of the screen at which the scale is 1. */
    referenceResolution: vector2(new Vector2(800, 600)),
    /** What to do on a screen of another shape. */
    screenMatchMode: choice(ScreenMatchMode),
    /** 0 follows the width, and 1 the height. */
    matchWidthOrHeight: float().within(0, 1),
  },
}) {
  /** What decides the scale. */
  static readonly ScaleMode = CanvasScaleMode;
  /** What to do on a screen of another shape. */
  static readonly ScreenMatchMode = ScreenMatchMode;

  /** @internal */
  static readonly requireComponent = [Canvas];

  $changed(): void {
    this.GetComponent(Canvas)?.$changed();
  }

  $scaleFor(screen: ReadonlyVector2): number {
    if (this.uiScaleMode === CanvasScaleMode.ConstantPixelSize) return this.scaleFactor;
    if (this.uiScaleMode === CanvasScaleMode.ConstantPhysicalSize) return 1;
    const { x, y } = Vector2.Max(screen, Vector2.one).div(Vector2.Max(this.referenceResolution, Vector2.one));
    if (this.screenMatchMode === ScreenMatchMode.Expand) return Mathf.Min(x, y);
    if (this.screenMatchMode === ScreenMatchMode.Shrink) return Mathf.Max(x, y);
    return pow(x, 1 - this.matchWidthOrHeight) * pow(y, this.matchWidthOrHeight);
  }
}

/** The types that Unity nests in the class. */
export declare namespace CanvasScaler {
  /** What decides the scale. */
  type ScaleMode = CanvasScaleMode;
  /** What to do on a screen of another shape. */
  type ScreenMatchMode = (typeof CanvasScaler.ScreenMatchMode)[keyof typeof CanvasScaler.ScreenMatchMode];
}
