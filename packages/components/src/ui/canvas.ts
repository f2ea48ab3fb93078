import { Behaviour, currentEngine, engineOf, isAlive } from '#facade';
import { Display } from '#input';
import { Quaternion, type ReadonlyRect, type ReadonlyVector2, Rect, Vector2, Vector3 } from '#math';
import { bool, builtIn, choice, float, int, reference, string } from '#schema';
import { Camera } from '../cameras/camera.js';
import { inWorldOf } from '../own-world.js';
import { RectTransform } from './rect-transform.js';
import { UiPass } from './ui-pass.js';

/** Where a canvas is. */
export enum RenderMode {
  /** On the screen, where a unit of world space is a pixel. */
  ScreenSpaceOverlay = 0,
  /** In front of `worldCamera`, filling its view. Without one, as an overlay. */
  ScreenSpaceCamera = 1,
  /** Wherever its object is put. */
  WorldSpace = 2,
}

/** A CanvasScaler, which imports this file. */
interface Scaler extends Behaviour {
  $scaleFor(screen: ReadonlyVector2): number;
}

const isScaler = (part: Behaviour): part is Scaler => '$scaleFor' in part;

/** The root of some UI. On the screen, it sizes and places its own RectTransform in each frame. */
export class Canvas extends builtIn(Behaviour, {
  name: 'Canvas',
  classId: 223,
  disallowMultiple: true,
  properties: {
    /** Where it is. */
    renderMode: choice(RenderMode),
    /** The camera that it is seen through. */
    worldCamera: reference(() => Camera).savedAs('m_Camera'),
    /** How far in front of that camera it is. */
    planeDistance: float(100),
    /** Pixels for each unit. A CanvasScaler sets it. */
    scaleFactor: float(1).within(0.01),
    /** Whether a canvas inside another has its own `sortingOrder`. */
    overrideSorting: bool(),
    /** A canvas with a higher one is in front. */
    sortingOrder: int(),
    /** The name of its sorting layer. */
    sortingLayerName: string('Default').noEffect(),
    /** Whether its graphics are moved onto whole pixels. */
    pixelPerfect: bool().noEffect(),
  },
}) {
  /** @internal */
  static readonly requireComponent = [RectTransform];

  /** What it had before it first filled the screen, for a script that adds it and then says WorldSpace. */
  private $ownPlace: object | undefined;

  /** Places all canvases and layout groups now, and not only late in the frame. */
  static ForceUpdateCanvases(): void {
    currentEngine().service(UiPass).run();
  }

  /** The outermost canvas around it, or itself. */
  get rootCanvas(): Canvas {
    return this.GetComponentsInParent(Canvas, true).at(-1) ?? this;
  }

  /** Whether it is inside no other canvas. */
  get isRootCanvas(): boolean {
    return this.rootCanvas === this;
  }

  /** Its part of the screen. */
  get pixelRect(): ReadonlyRect {
    const { width, height } = engineOf(this).service(Display);
    return this.$camera?.pixelRect ?? new Rect(0, 0, width, height);
  }

  /** What turns its world space into pixels; null for an overlay. */
  get $camera(): Camera | null {
    const { renderMode, worldCamera } = this.rootCanvas;
    if (renderMode === RenderMode.ScreenSpaceOverlay) return null;
    if (isAlive(worldCamera)) return worldCamera;
    return renderMode === RenderMode.WorldSpace ? inWorldOf(this, () => Camera.main) : null;
  }

  get $stage(): number {
    return -Infinity;
  }

  $arrange(): void {
    const transform = this.transform;
    if (!(transform instanceof RectTransform)) return;
    if (this.renderMode === RenderMode.WorldSpace || !this.isRootCanvas) {
      Object.assign(transform, this.$ownPlace);
      this.$ownPlace = undefined;
      return;
    }
    const { anchorMin, anchorMax, pivot, sizeDelta, localPosition, localRotation, localScale } = transform;
    this.$ownPlace ??= { anchorMin, anchorMax, pivot, sizeDelta, localPosition, localRotation, localScale };
    const { size, center } = this.pixelRect;
    const scaler = this.GetComponents(Behaviour).find(isScaler);
    // Not through the setter, which would arrange it again.
    if (scaler?.enabled) Reflect.set(this, '$scaleFactor', scaler.$scaleFor(size));
    transform.anchorMin = transform.anchorMax = Vector2.zero;
    transform.pivot = new Vector2(0.5, 0.5);
    transform.sizeDelta = size.div(this.scaleFactor);
    const camera = this.$camera;
    const at = (y: number) =>
      camera?.ScreenToWorldPoint(new Vector3(center.x, y, this.planeDistance)) ?? new Vector3(center.x, y, 0);
    transform.SetPositionAndRotation(at(center.y), camera?.transform.rotation ?? Quaternion.identity);
    transform.localScale = Vector3.one.mul(Vector3.Distance(at(0), at(1)) * this.scaleFactor);
  }

  $changed(): void {
    if (this.isActiveAndEnabled) this.$arrange();
  }

  /** @internal It goes first, so that scripts find the UI in its place when they wake. */
  static readonly executionOrder = -20000;

  /** @internal */
  OnEnable(): void {
    engineOf(this).service(UiPass).arrangers.add(this);
    this.$arrange();
  }

  /** @internal */
  OnDisable(): void {
    engineOf(this).service(UiPass).arrangers.delete(this);
  }
}
