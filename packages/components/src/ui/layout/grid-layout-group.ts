import { Vector2 } from '#math';
import { builtIn, choice, int, vector2 } from '#schema';
import { fractionsOf } from '../graphics/text-style.js';
import { LayoutGroup, type LayoutSizes } from './layout-group.js';

/** What decides how many columns a grid has. Unity's `GridLayoutGroup.Constraint`. */
export enum GridConstraint {
  /** Its width. */
  Flexible = 0,
  /** `constraintCount` columns. */
  FixedColumnCount = 1,
  /** `constraintCount` rows. */
  FixedRowCount = 2,
}

/** Puts its object's children in cells of one size, row by row from the upper left. */
export class GridLayoutGroup extends builtIn(LayoutGroup, {
  name: 'GridLayoutGroup',
  script: ['8a8695521f0d02e499659fee002a26c2', -2095666955],
  properties: {
    /** The size of each. */
    cellSize: vector2(new Vector2(100, 100)),
    /** The space between them. */
    spacing: vector2(),
    /** What decides how many columns there are. */
    constraint: choice(GridConstraint),
    /** The number of columns or rows for that. */
    constraintCount: int(2).within(1),
  },
}) {
  /** What decides how many columns there are. */
  static readonly Constraint = GridConstraint;

  override $wish(axis: number): LayoutSizes {
    const size = this.#lengthOf(this.$children.length, axis) + this.$padding(axis);
    return { min: size, preferred: size, flexible: 0 };
  }

  override $arrange(): void {
    const { $children: children, cellSize } = this;
    const columns = this.#columnsFor(children.length);
    for (const axis of [0, 1]) {
      const start =
        (this.$room(axis) - this.#lengthOf(children.length, axis)) * fractionsOf(this.childAlignment).getItem(axis);
      const step = cellSize.add(this.spacing).getItem(axis);
      for (const [i, child] of children.entries())
        this.$place(
          child,
          axis,
          start + step * (axis === 0 ? i % columns : Math.floor(i / columns)),
          cellSize.getItem(axis),
        );
    }
  }

  #columnsFor(count: number): number {
    const { constraint, constraintCount, cellSize, spacing } = this;
    let columns = Math.floor((this.$room(0) + spacing.x + 0.001) / (cellSize.x + spacing.x));
    if (constraint === GridConstraint.FixedColumnCount) columns = constraintCount;
    if (constraint === GridConstraint.FixedRowCount) columns = Math.ceil(count / constraintCount);
    return Math.max(Math.min(columns, count), 1);
  }

  #lengthOf(count: number, axis: number): number {
    const columns = this.#columnsFor(count);
    const cells = axis === 0 ? Math.min(columns, count) : Math.ceil(count / columns);
    return cells * this.cellSize.getItem(axis) + Math.max(cells - 1, 0) * this.spacing.getItem(axis);
  }
}

/** The types that Unity nests in the class. */
export declare namespace GridLayoutGroup {
  /** What decides how many columns there are. */
  type Constraint = GridConstraint;
}
