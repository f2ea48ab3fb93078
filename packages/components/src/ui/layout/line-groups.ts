import { defineBuiltIn } from '#facade';
import { Mathf } from '#math';
import { fractionsOf } from '../graphics/text-style.js';
import type { RectTransform } from '../rect-transform.js';
import { LayoutGroup, type LayoutSizes, layoutSizesOf } from './layout-group.js';

/** Puts its object's children in a row or a column. */
export abstract class HorizontalOrVerticalLayoutGroup extends LayoutGroup {
  /** The space between them. */
  declare spacing: number;
  /** Whether it sets their widths. */
  declare childControlWidth: boolean;
  /** Whether it sets their heights. */
  declare childControlHeight: boolean;
  /** Whether they share the width that is left over. */
  declare childForceExpandWidth: boolean;
  /** Whether they share the height that is left over. */
  declare childForceExpandHeight: boolean;
  /** Whether the last comes first. */
  declare reverseArrangement: boolean;

  static {
    defineBuiltIn(HorizontalOrVerticalLayoutGroup, 'HorizontalOrVerticalLayoutGroup', {
      spacing: 0,
      childControlWidth: true,
      childControlHeight: true,
      childForceExpandWidth: true,
      childForceExpandHeight: true,
      reverseArrangement: false,
    });
  }

  /** @internal The axis that it runs along. */
  abstract get $axis(): number;

  /** @internal */
  override $wish(axis: number): LayoutSizes {
    const wishes = this.$children.map((child) => this.#layoutSizesOf(child, axis));
    const isAlong = axis === this.$axis;
    const total = (key: keyof LayoutSizes) =>
      wishes.reduce((sum, wish) => (isAlong ? sum + wish[key] : Math.max(sum, wish[key])), 0);
    const fixed = this.$padding(axis) + (isAlong ? this.spacing * Math.max(wishes.length - 1, 0) : 0);
    return { min: fixed + total('min'), preferred: fixed + total('preferred'), flexible: total('flexible') };
  }

  /** @internal */
  override $arrange(): void {
    const children = this.reverseArrangement ? this.$children.reverse() : this.$children;
    this.#arrangeAlong(children, this.$axis);
    this.#arrangeAcross(children, 1 - this.$axis);
  }

  #arrangeAlong(children: readonly RectTransform[], axis: number): void {
    const whole = this.$wish(axis);
    const length = this.$room(axis) + this.$padding(axis);
    const spare = Math.max(length - whole.preferred, 0);
    const ease = whole.preferred > whole.min ? Mathf.InverseLerp(whole.min, whole.preferred, length) : 0;
    let offset = whole.flexible > 0 ? 0 : spare * this.#alignment(axis);
    for (const child of children) {
      const { min, preferred, flexible } = this.#layoutSizesOf(child, axis);
      const slot = Mathf.Lerp(min, preferred, ease) + (flexible > 0 ? (spare * flexible) / whole.flexible : 0);
      const size = this.#controls(axis) ? slot : preferred;
      this.$place(child, axis, offset + (slot - size) * this.#alignment(axis), size);
      offset += slot + this.spacing;
    }
  }

  #arrangeAcross(children: readonly RectTransform[], axis: number): void {
    const room = this.$room(axis);
    for (const child of children) {
      const { min, preferred, flexible } = this.#layoutSizesOf(child, axis);
      const size = Math.max(min, flexible > 0 && this.#controls(axis) ? room : Math.min(room, preferred));
      this.$place(child, axis, (room - size) * this.#alignment(axis), size);
    }
  }

  #alignment(axis: number): number {
    return fractionsOf(this.childAlignment).getItem(axis);
  }

  #controls(axis: number): boolean {
    return axis === 0 ? this.childControlWidth : this.childControlHeight;
  }

  #layoutSizesOf(child: RectTransform, axis: number): LayoutSizes {
    const size = child.sizeDelta.getItem(axis);
    const wish = this.#controls(axis) ? layoutSizesOf(child, axis) : { min: size, preferred: size, flexible: 0 };
    const expands = axis === 0 ? this.childForceExpandWidth : this.childForceExpandHeight;
    return expands ? { ...wish, flexible: Math.max(wish.flexible, 1) } : wish;
  }
}

/** Puts its object's children in a row, from the left. */
export class HorizontalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
  static {
    defineBuiltIn(HorizontalLayoutGroup, 'HorizontalLayoutGroup');
  }

  /** @internal */
  override get $axis(): number {
    return 0;
  }
}

/** Puts its object's children in a column, from the top. */
export class VerticalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
  static {
    defineBuiltIn(VerticalLayoutGroup, 'VerticalLayoutGroup');
  }

  /** @internal */
  override get $axis(): number {
    return 1;
  }
}
