/** Square cells over the xz plane from the origin; the outer ones take whoever strays beyond them. */
export class CellGrid {
  constructor(count, size, cellSize) {
    this.perUnit = 1 / cellSize;
    this.side = Math.ceil(size / cellSize);
    /** The members of cell c are `members[starts[c]]` up to `members[starts[c + 1]]`. */
    this.starts = new Int32Array(this.side ** 2 + 1);
    this.members = new Int32Array(count);
    this.cellOf = new Int32Array(count);
  }

  lineOf(coordinate) {
    return Math.max(0, Math.min(this.side - 1, (coordinate * this.perUnit) | 0));
  }

  /** A counting sort of positions, which are x, y and z side by side. */
  fill(position) {
    const { side, starts, members, cellOf } = this;
    starts.fill(0);
    for (let i = 0; i < members.length; i++) {
      cellOf[i] = this.lineOf(position[i * 3 + 2]) * side + this.lineOf(position[i * 3]);
      starts[cellOf[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < members.length; i++) members[--starts[cellOf[i]]] = i;
  }
}
