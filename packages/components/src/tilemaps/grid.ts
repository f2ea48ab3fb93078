import { Behaviour } from '#facade';
import { type AnyVector, Bounds, type ReadonlyVector3, type ReadonlyVector3Int, Vector3, Vector3Int } from '#math';
import { builtIn, choice, vector3 } from '#schema';

/** The shape of a grid's cells. */
export enum CellLayout {
  /** In rows and columns. */
  Rectangle = 0,
  /** With a point at the top, and odd rows half a cell to the right. */
  Hexagon = 1,
  /** Diamonds. */
  Isometric = 2,
  /** Diamonds that rise with z. */
  IsometricZAsY = 3,
}

/** Which of a cell's coordinates go to the X, Y and Z axes. */
export enum CellSwizzle {
  /** As they are. */
  XYZ = 0,
  /** Flat on the ground. */
  XZY = 1,
  /** With x and y swapped. */
  YXZ = 2,
  /** y, z and x. */
  YZX = 3,
  /** z, x and y. */
  ZXY = 4,
  /** With x and z swapped. */
  ZYX = 5,
}

type Axis = 'x' | 'y' | 'z';
const swizzles = ['xyz', 'xzy', 'yxz', 'yzx', 'zxy', 'zyx'];
/** A point that rounding has left just short of a cell's edge counts as on it. Rounding grows with the distance. */
const slack = 1e-6;
const slackPerCell = 3e-7;
const hexRowHeight = 0.75;

/** Converts between cells and positions. */
export abstract class GridLayout extends builtIn(Behaviour, { name: 'GridLayout' }) {
  /** The shape of the cells. */
  static readonly CellLayout = CellLayout;
  /** How the grid is turned. */
  static readonly CellSwizzle = CellSwizzle;

  /** The size of a cell. */
  abstract readonly cellSize: ReadonlyVector3;
  /** The space between cells. */
  abstract readonly cellGap: ReadonlyVector3;
  /** The shape of the cells. */
  abstract readonly cellLayout: CellLayout;
  /** How the grid is turned. */
  abstract readonly cellSwizzle: CellSwizzle;

  /** The local position for cell coordinates that may have fractions. */
  CellToLocalInterpolated(cellPosition: AnyVector): Vector3 {
    return this.#place(cellPosition, this.cellSize.add(this.cellGap));
  }

  /** The cell coordinates, with fractions, of a local position. */
  LocalToCellInterpolated(localPosition: AnyVector): Vector3 {
    const point = Grid.InverseSwizzle(this.cellSwizzle, localPosition);
    const step = this.cellSize.add(this.cellGap);
    const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => (step[axis] === 0 ? 0 : point[axis] / step[axis]));
    if (this.cellLayout === CellLayout.Rectangle) return new Vector3(x, y, z);
    if (this.cellLayout === CellLayout.Hexagon) return new Vector3(x - rowShift(y / hexRowHeight), y / hexRowHeight, z);
    const level = y - this.#lift(z) / 2;
    return new Vector3(level + x, level - x, z);
  }

  /** The local position of a cell's origin: its lower left corner, or a hexagon's middle. */
  CellToLocal(cellPosition: ReadonlyVector3Int): Vector3 {
    return this.CellToLocalInterpolated(cellPosition);
  }

  /** The cell that holds a local position. */
  LocalToCell(localPosition: AnyVector): Vector3Int {
    return this.#cellAt(localPosition, 0);
  }

  /** The world position of a cell's origin. */
  CellToWorld(cellPosition: ReadonlyVector3Int): Vector3 {
    return this.LocalToWorld(this.CellToLocal(cellPosition));
  }

  /** The cell that holds a world position. */
  WorldToCell(worldPosition: AnyVector): Vector3Int {
    const cellsToOrigin = this.LocalToCellInterpolated(this.WorldToLocal(Vector3.zero)).magnitude;
    return this.#cellAt(this.WorldToLocal(worldPosition), cellsToOrigin);
  }

  /** A local position in world space. */
  LocalToWorld(localPosition: AnyVector): Vector3 {
    return this.transform.TransformPoint(localPosition);
  }

  /** A world position in local space. */
  WorldToLocal(worldPosition: AnyVector): Vector3 {
    return this.transform.InverseTransformPoint(worldPosition);
  }

  /** Where a cell's middle is, in cells from its origin. */
  GetLayoutCellCenter(): Vector3 {
    return Vector3.one.mul(this.cellLayout === CellLayout.Hexagon ? 0 : 0.5);
  }

  /** The local position of a cell's middle. */
  GetCellCenterLocal(position: ReadonlyVector3Int): Vector3 {
    return this.CellToLocal(position).add(this.$offsetInCell(this.GetLayoutCellCenter()));
  }

  /** The world position of a cell's middle. */
  GetCellCenterWorld(position: ReadonlyVector3Int): Vector3 {
    return this.LocalToWorld(this.GetCellCenterLocal(position));
  }

  /** A cell's box in local space. */
  GetBoundsLocal(cellPosition: ReadonlyVector3Int): Bounds {
    const middle = this.CellToLocal(cellPosition).add(this.$offsetInCell(this.GetLayoutCellCenter()));
    return new Bounds(middle, Grid.Swizzle(this.cellSwizzle, this.cellSize));
  }

  /** Called when the Grid on its object or above it changes. */
  $gridChanged(): void {}

  /** From a cell's origin to a place in it, given in fractions of the cell without its gap. */
  $offsetInCell(fractions: AnyVector): Vector3 {
    return this.#place(fractions, this.cellSize);
  }

  #cellAt(localPosition: AnyVector, cellsToOrigin: number): Vector3Int {
    const exact = this.LocalToCellInterpolated(localPosition);
    const margin = slack + slackPerCell * (exact.magnitude + cellsToOrigin);
    const cell = Vector3Int.FloorToInt(exact.add(Vector3.one.mul(margin)));
    return this.cellLayout === CellLayout.Hexagon ? nearestHexagon(exact, cell.z) : cell;
  }

  #place(cellPosition: AnyVector, step: ReadonlyVector3): Vector3 {
    const { x, y, z } = Vector3.from(cellPosition);
    const { cellLayout } = this;
    let flat = new Vector3(x, y, z);
    if (cellLayout === CellLayout.Hexagon) flat = new Vector3(x + rowShift(y), y * hexRowHeight, z);
    else if (cellLayout !== CellLayout.Rectangle) flat = new Vector3((x - y) / 2, (x + y + this.#lift(z)) / 2, z);
    return Grid.Swizzle(this.cellSwizzle, Vector3.Scale(flat, step));
  }

  #lift(z: number): number {
    return this.cellLayout === CellLayout.IsometricZAsY ? z * this.cellSize.z : 0;
  }
}

/** The types that Unity nests in the class. */
export declare namespace GridLayout {
  /** The shape of the cells. */
  type CellLayout = (typeof GridLayout.CellLayout)[keyof typeof GridLayout.CellLayout];
  /** How the grid is turned. */
  type CellSwizzle = (typeof GridLayout.CellSwizzle)[keyof typeof GridLayout.CellSwizzle];
}

/** The cells for the tilemaps below it. */
export class Grid extends builtIn(GridLayout, {
  name: 'Grid',
  classId: 156049354,
  disallowMultiple: true,
  properties: {
    /** The size of a cell. */
    cellSize: vector3(Vector3.one),
    /** The space between cells. */
    cellGap: vector3(),
    /** The shape of the cells. */
    cellLayout: choice(CellLayout),
    /** How the grid is turned. */
    cellSwizzle: choice(CellSwizzle),
  },
}) {
  /** Reorders a vector's parts. */
  static Swizzle(swizzle: CellSwizzle, position: AnyVector): Vector3 {
    const source = Vector3.from(position);
    return new Vector3(...Array.from(swizzles[swizzle], (axis) => source[axis as Axis]));
  }

  /** Undoes `Swizzle`. */
  static InverseSwizzle(swizzle: CellSwizzle, position: AnyVector): Vector3 {
    const source = Vector3.from(position);
    return new Vector3(...Array.from('xyz', (axis) => source.getItem(swizzles[swizzle].indexOf(axis))));
  }

  $changed(): void {
    for (const layout of this.GetComponentsInChildren(GridLayout, true)) layout.$gridChanged();
  }

  /** @internal */
  OnEnable(): void {
    this.$changed();
  }

  /** @internal */
  OnDestroy(): void {
    this.$changed();
  }
}

/** 0 on even rows and half a cell on odd ones, and evenly between. */
function rowShift(row: number): number {
  return Math.abs(row - 2 * Math.round(row / 2)) / 2;
}

function nearestHexagon({ x, y }: ReadonlyVector3, z: number): Vector3Int {
  const across = x + rowShift(y);
  const [lower, upper] = [Math.floor(y), Math.floor(y) + 1].map((row) => {
    const column = Math.round(across - rowShift(row));
    const [dx, dy] = [across - column - rowShift(row), y - row];
    return { cell: new Vector3Int(column, row, z), distance: dx * dx + hexRowHeight * dy * dy };
  });
  return (lower.distance <= upper.distance ? lower : upper).cell;
}
