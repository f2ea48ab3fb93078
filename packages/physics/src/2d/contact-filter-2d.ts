import { atan2, defineValueType, LayerMask, Mathf, type Vector2Like } from '#math';
import { depthOf } from '../queries/depth.js';
import type { LayerMaskLike } from '../queries/results.js';
import type { Filter } from '../queries/search.js';

/** Chooses among the results of a 2D query. A new one lets all pass but triggers. */
export class ContactFilter2D {
  /** Whether triggers pass. */
  useTriggers = false;
  /** Whether `layerMask` counts. */
  useLayerMask = false;
  /** The layers that pass. */
  layerMask = new LayerMask();
  /** Whether the range of depths counts. */
  useDepth = false;
  /** Whether what lies outside that range passes, and not what lies in it. */
  useOutsideDepth = false;
  /** The lowest z. */
  minDepth = 0;
  /** The highest z. */
  maxDepth = 0;
  /** Whether the range of normals counts. */
  useNormalAngle = false;
  /** Whether what lies outside that range passes, and not what lies in it. */
  useOutsideNormalAngle = false;
  /** The lowest angle of a normal, in degrees from the x axis. */
  minNormalAngle = 0;
  /** The highest. */
  maxNormalAngle = 0;

  /** One that lets all pass. */
  static get noFilter(): ContactFilter2D {
    return new ContactFilter2D().NoFilter();
  }

  /** Whether anything is kept out. */
  get isFiltering(): boolean {
    return !this.useTriggers || this.useLayerMask || this.useDepth || this.useNormalAngle;
  }

  /** Lets all pass, and gives a copy. */
  NoFilter(): ContactFilter2D {
    const ranges = { minDepth: -Infinity, maxDepth: Infinity, maxNormalAngle: 359.9999 };
    return Object.assign(this, new ContactFilter2D(), ranges, {
      useTriggers: true,
      layerMask: new LayerMask(-1),
    }).clone();
  }

  /** Lets only these layers pass. */
  SetLayerMask(layerMask: LayerMaskLike): void {
    Object.assign(this, { useLayerMask: true, layerMask: new LayerMask(Number(layerMask)) });
  }

  /** Lets all layers pass. */
  ClearLayerMask(): void {
    this.useLayerMask = false;
  }

  /** Lets only this range of z pass. */
  SetDepth(minDepth: number, maxDepth: number): void {
    Object.assign(this, { useDepth: true, minDepth, maxDepth });
  }

  /** Lets all depths pass. */
  ClearDepth(): void {
    this.useDepth = false;
  }

  /** Lets only this range of normals pass. */
  SetNormalAngle(minNormalAngle: number, maxNormalAngle: number): void {
    Object.assign(this, { useNormalAngle: true, minNormalAngle, maxNormalAngle });
  }

  /** Lets all normals pass. */
  ClearNormalAngle(): void {
    this.useNormalAngle = false;
  }

  /** Whether a normal is kept out. */
  IsFilteringNormalAngle({ x, y }: Vector2Like): boolean {
    if (!this.useNormalAngle) return false;
    const angle = Mathf.Repeat(atan2(y, x) * Mathf.Rad2Deg, 360);
    return isBetween(angle, this.minNormalAngle, this.maxNormalAngle) === this.useOutsideNormalAngle;
  }

  /** An independent copy. */
  clone(): ContactFilter2D {
    return new ContactFilter2D().copy(this);
  }

  /** Takes another's values. */
  copy(source: ContactFilter2D): this {
    return Object.assign(this, source, { layerMask: new LayerMask(Number(source.layerMask)) });
  }
}

defineValueType(ContactFilter2D);

function isBetween(value: number, a: number, b: number): boolean {
  return value >= Math.min(a, b) && value <= Math.max(a, b);
}

/** All of a filter but its normals, which only a hit or a contact has. */
export function filterOf(filter: ContactFilter2D): Filter {
  const { useTriggers, useDepth, useOutsideDepth, minDepth, maxDepth } = filter;
  const mask = filter.useLayerMask ? Number(filter.layerMask) : -1;
  return (fixture) =>
    (mask & (1 << fixture.layer)) !== 0 &&
    (useTriggers || !fixture.isTrigger) &&
    (!useDepth || isBetween(depthOf(fixture), minDepth, maxDepth) !== useOutsideDepth);
}
