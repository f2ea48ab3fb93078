import { Mathf } from '#math';
import { bool, builtIn, float } from '#schema';
import { fractionsOf } from '../graphics/text-style.js';
import type { RectTransform } from '../rect-transform.js';
import { LayoutGroup, type LayoutSizes, layoutSizesOf } from './layout-group.js';

/** Puts its object's children in a row or a column. */
export abstract class HorizontalOrVerticalLayoutGroup extends builtIn(LayoutGroup, {
  name: 'HorizontalOrVerticalLayoutGroup',
  properties: {
    /** The space between them. */
    spacing: float(),
    /** Whether it sets their widths. */
    childControlWidth: bool(true),
    /** Whether it sets their heights. */
    childControlHeight: bool(true),
    /** Whether they share the width that is left over. */
    childForceExpandWidth: bool(true),
    /** Whether they share the height that is left over. */
    childForceExpandHeight: bool(true),
    /** Whether the last comes first. */
    reverseArrangement: bool(),
  },
}) {
  /** The axis that it runs along. */
  abstract get $axis(): number;

  override $wish(axis: number): LayoutSizes {
    const wishes = this.$children.map((child) => this.#layoutSizesOf(child, axis));
    const isAlong = axis === this.$axis;
    const total = (key: keyof LayoutSizes) =>
      wishes.reduce((sum, wish) => (isAlong ? sum + wish[key] : Math.max(sum, wish[key])), 0);
    const fixed = this.$padding(axis) + (isAlong ? this.spacing * Math.max(wishes.length - 1, 0) : 0);
    return { min: fixed + total('min'), preferred: fixed + total('preferred'), flexible: total('flexible') };
  }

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
export class HorizontalLayoutGroup extends builtIn(HorizontalOrVerticalLayoutGroup, {
  name: 'HorizontalLayoutGroup',
  script: ['30649d3a9faa99c48a7b1166b86bf2a0', -405508275],
}) {
  override get $axis(): number {
    return 0;
  }
}

/** Puts its object's children in a column, from the top. */
export class VerticalLayoutGroup extends builtIn(HorizontalOrVerticalLayoutGroup, {
  name: 'VerticalLayoutGroup',
  script: ['59f8146938fff824cb5fd77236b75775', 1297475563],
}) {
  override get $axis(): number {
    return 1;
  }
}
