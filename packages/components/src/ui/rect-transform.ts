/*
 * The local position stays in the pose columns, where everything else reads and writes it. A RectTransform remembers
 * its parent's rectangle as of the last layout, so its own needs no walk up the tree; a change walks down instead.
 */
import { Transform } from '#facade';
import {
  type AnyVector,
  type ReadonlyRect,
  type ReadonlyVector2,
  type ReadonlyVector3,
  Rect,
  Vector2,
  type Vector2Like,
  Vector3,
} from '#math';
import { builtIn, vector2, vector3 } from '#schema';

/** Unity's `RectTransform.Axis`. */
export enum RectAxis {
  /** The width. */
  Horizontal = 0,
  /** The height. */
  Vertical = 1,
}

/** Unity's `RectTransform.Edge`. */
export enum RectEdge {
  /** At the least x. */
  Left = 0,
  /** At the greatest x. */
  Right = 1,
  /** At the greatest y. */
  Top = 2,
  /** At the least y. */
  Bottom = 3,
}

const middle = new Vector2(0.5, 0.5);

/** A Transform with a rectangle, placed by anchors in its parent's. Adding one turns the object's Transform into it. */
export class RectTransform extends builtIn(Transform, {
  name: 'RectTransform',
  properties: {
    /** The lower left anchor, in fractions of the parent's rectangle. */
    anchorMin: vector2(middle),
    /** The upper right anchor. */
    anchorMax: vector2(middle),
    /** The point that it turns about, in fractions of its own rectangle. */
    pivot: vector2(middle),
    /** How much larger it is than the space between its anchors. */
    sizeDelta: vector2(new Vector2(100, 100)),
    anchoredPosition: vector2().savedAs('m_AnchoredPosition').handWritten(),
    anchoredPosition3D: vector3().handWritten(),
    offsetMin: vector2().handWritten(),
    offsetMax: vector2().handWritten(),
  },
  fields: { $parentRect: new Rect(), $origin: Vector2.zero, $anchored: Vector2.zero },
}) {
  /** The width or the height. */
  static readonly Axis = RectAxis;
  /** A side of the parent. */
  static readonly Edge = RectEdge;

  declare $parentRect: ReadonlyRect;
  /** Where the anchors put the pivot, as of the last layout. */
  declare $origin: ReadonlyVector2;
  /** What `anchoredPosition` was given, as the columns round it. */
  declare $anchored: ReadonlyVector2;

  /** Its rectangle in its own space, where the pivot is at 0. */
  get rect(): ReadonlyRect {
    const size = anchorSpan(this).add(this.sizeDelta);
    return new Rect(Vector2.zero.sub(size.mul(this.pivot)), size);
  }

  /** The pivot's offset from where the anchors put it. */
  get anchoredPosition(): ReadonlyVector2 {
    const local = this.localPosition;
    const along = (axis: 'x' | 'y') =>
      Math.fround(this.$origin[axis] + this.$anchored[axis]) === local[axis]
        ? this.$anchored[axis]
        : local[axis] - this.$origin[axis];
    return new Vector2(along('x'), along('y'));
  }
  set anchoredPosition(position: Vector2Like) {
    const anchored = Vector2.from(position);
    const { x, y } = this.$origin.add(anchored);
    this.localPosition = new Vector3(x, y, this.localPosition.z);
    this.$anchored = anchored;
  }

  /** `anchoredPosition` with the local z. */
  get anchoredPosition3D(): ReadonlyVector3 {
    const { x, y } = this.anchoredPosition;
    return new Vector3(x, y, this.localPosition.z);
  }
  set anchoredPosition3D(position: AnyVector) {
    this.localPosition = position;
    this.anchoredPosition = position;
  }

  /** The lower left corner's offset from the lower left anchor. */
  get offsetMin(): ReadonlyVector2 {
    return this.anchoredPosition.sub(this.sizeDelta.mul(this.pivot));
  }
  set offsetMin(offset: Vector2Like) {
    setOffsets(this, Vector2.from(offset), this.offsetMax);
  }

  /** The upper right corner's offset from the upper right anchor. */
  get offsetMax(): ReadonlyVector2 {
    return this.offsetMin.add(this.sizeDelta);
  }
  set offsetMax(offset: Vector2Like) {
    setOffsets(this, this.offsetMin, Vector2.from(offset));
  }

  /** Makes its width or height `size`, whatever the anchors are. */
  SetSizeWithCurrentAnchors(axis: RectAxis, size: number): void {
    this.sizeDelta = withPart(this.sizeDelta, axis, size - anchorSpan(this).getItem(axis));
  }

  /** Anchors it to an edge of its parent, `inset` from it and `size` across. */
  SetInsetAndSizeFromParentEdge(edge: RectEdge, inset: number, size: number): void {
    const axis = edge >= RectEdge.Top ? RectAxis.Vertical : RectAxis.Horizontal;
    const side = edge === RectEdge.Right || edge === RectEdge.Top ? 1 : 0;
    this.anchorMin = withPart(this.anchorMin, axis, side);
    this.anchorMax = withPart(this.anchorMax, axis, side);
    this.sizeDelta = withPart(this.sizeDelta, axis, size);
    const lowEdge = side === 1 ? -inset - size : inset;
    this.anchoredPosition = withPart(this.anchoredPosition, axis, lowEdge + size * this.pivot.getItem(axis));
  }

  /** Fills an array with its corners in its own space, clockwise from the lower left. */
  GetLocalCorners(fourCornersArray: Vector3[]): void {
    const { xMin, yMin, xMax, yMax } = this.rect;
    for (let i = 0; i < 4; i++) fourCornersArray[i] = new Vector3(i < 2 ? xMin : xMax, i % 3 === 0 ? yMin : yMax, 0);
  }

  /** The same in world space. */
  GetWorldCorners(fourCornersArray: Vector3[]): void {
    this.GetLocalCorners(fourCornersArray);
    for (let i = 0; i < 4; i++) fourCornersArray[i] = this.TransformPoint(fourCornersArray[i]);
  }

  /** It does nothing, as a rectangle is always up to date. */
  ForceUpdateRectTransforms(): void {}

  $changed(): void {
    layOut(this, this.$parentRect);
  }

  $parentChanged(keptWorldPose: boolean): void {
    const { parent, localPosition, rect } = this;
    const parentRect = parent instanceof RectTransform ? parent.rect : new Rect();
    if (keptWorldPose) {
      this.$parentRect = parentRect;
      this.sizeDelta = rect.size.sub(anchorSpan(this));
    }
    layOut(this, parentRect);
    if (keptWorldPose) this.localPosition = localPosition;
  }
}

/** The types that Unity nests in the class. */
export declare namespace RectTransform {
  /** The width or the height. */
  type Axis = RectAxis;
  /** A side of the parent. */
  type Edge = RectEdge;
}

function anchorSpan({ anchorMin, anchorMax, $parentRect }: RectTransform): Vector2 {
  return anchorMax.sub(anchorMin).mul($parentRect.size);
}

export function withPart(vector: ReadonlyVector2, axis: number, value: number): Vector2 {
  return axis === 0 ? new Vector2(value, vector.y) : new Vector2(vector.x, value);
}

function setOffsets(transform: RectTransform, min: ReadonlyVector2, max: ReadonlyVector2): void {
  transform.sizeDelta = max.sub(min);
  transform.anchoredPosition = min.add(transform.sizeDelta.mul(transform.pivot));
}

/** Puts a RectTransform into its parent's rectangle, and then those below it that this affects. */
function layOut(top: RectTransform, topParentRect: ReadonlyRect): void {
  const open: [RectTransform, ReadonlyRect][] = [[top, topParentRect]];
  for (const [transform, parentRect] of open) {
    const { anchoredPosition, anchorMin, pivot } = transform;
    transform.$parentRect = parentRect;
    transform.$origin = parentRect.position.add(anchorMin.mul(parentRect.size)).add(anchorSpan(transform).mul(pivot));
    transform.anchoredPosition = anchoredPosition;
    const { rect } = transform;
    for (const child of transform)
      if (child instanceof RectTransform && !child.$parentRect.equals(rect)) open.push([child, rect]);
  }
}
