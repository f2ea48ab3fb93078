import { describeValue } from '#ecs-core';
import { type ClassOf, Destroy, engineOf, entityOf, type GameObject, Instantiate, isAlive } from '#facade';
import {
  Bounds,
  BoundsInt,
  type Color,
  type ReadonlyBounds,
  type ReadonlyBoundsInt,
  type ReadonlyColor,
  type ReadonlyMatrix4x4,
  type ReadonlyVector3,
  type ReadonlyVector3Int,
  Vector3,
  Vector3Int,
} from '#math';
import { builtIn, color, struct, vector3 } from '#schema';
import { colorFor } from '../arguments.js';
import { changesOf } from '../changes/render-changes.js';
import { inWorldOf } from '../own-world.js';
import type { Sprite } from '../sprites/sprite.js';
import { blankCell, type Cell, keyOf } from './cells.js';
import { CellLayout, CellSwizzle, Grid, GridLayout } from './grid.js';
import { TileBase, type TileColliderType, TileData, TileFlags } from './tile.js';

/** Tiles in the cells of the nearest Grid above it. It stores only the cells that hold one. */
export class Tilemap extends builtIn(GridLayout, {
  name: 'Tilemap',
  classId: 1839735485,
  disallowMultiple: true,
  properties: {
    /** What every tile's colours are multiplied by. */
    color: color(),
    /** Where in its cell a sprite's pivot goes, in fractions. */
    tileAnchor: vector3(new Vector3(0.5, 0.5, 0)),
    /** The lowest corner of `cellBounds`. */
    origin: struct<ReadonlyVector3Int>(Vector3Int.zero),
    /** The size of `cellBounds`. */
    size: struct<ReadonlyVector3Int>(new Vector3Int(0, 0, 1)),
  },
  fields: { $cells: undefined },
}) {
  readonly $cells = new Map<number | string, Cell>();

  /** The Grid on this object or above it. Without one, cells are 1 by 1. */
  get layoutGrid(): Grid | null {
    return this.GetComponentInParent(Grid, true);
  }

  /** The grid's. */
  get cellSize(): ReadonlyVector3 {
    return this.layoutGrid?.cellSize ?? new Vector3(1, 1, 0);
  }

  /** The grid's. */
  get cellGap(): ReadonlyVector3 {
    return this.layoutGrid?.cellGap ?? new Vector3();
  }

  /** The grid's. */
  get cellLayout(): CellLayout {
    return this.layoutGrid?.cellLayout ?? CellLayout.Rectangle;
  }

  /** The grid's. */
  get cellSwizzle(): CellSwizzle {
    return this.layoutGrid?.cellSwizzle ?? CellSwizzle.XYZ;
  }

  /** The cells that it covers. It grows with each tile, and shrinks only in `CompressBounds`. */
  get cellBounds(): ReadonlyBoundsInt {
    return new BoundsInt(this.origin, this.size);
  }

  /** The box around `cellBounds`, in local space. */
  get localBounds(): ReadonlyBounds {
    const { min, max } = this.cellBounds;
    const bounds = new Bounds(this.CellToLocal(min), Vector3.zero);
    for (const corner of [max, new Vector3Int(min.x, max.y, min.z), new Vector3Int(max.x, min.y, min.z)])
      bounds.Encapsulate(this.CellToLocal(corner));
    return bounds;
  }

  /** The local position of a cell's anchor. */
  override GetCellCenterLocal(position: ReadonlyVector3Int): Vector3 {
    return this.CellToLocal(position).add(this.$offsetInCell(this.tileAnchor));
  }

  /** Whether a cell holds a tile. */
  HasTile(position: ReadonlyVector3Int): boolean {
    return this.#cell(position) !== undefined;
  }

  /** A cell's tile; null if it has none, or one of another class than `type`. */
  GetTile<T extends TileBase = TileBase>(position: ReadonlyVector3Int, type?: ClassOf<T>): T | null {
    const tile = this.#cell(position)?.tile;
    return tile && (!type || tile instanceof type) ? (tile as T) : null;
  }

  /** Puts a tile in a cell, or empties it. */
  SetTile(position: ReadonlyVector3Int, tile: TileBase | null): void {
    if (tile != null && !(tile instanceof TileBase))
      throw new TypeError(
        `${this} cannot hold ${describeValue(tile)}. Pass ScriptableObject.CreateInstance(Tile), or null.`,
      );
    const old = this.#cell(position);
    if (old?.tile === (tile ?? undefined)) return;
    const at = Vector3Int.from(position);
    Destroy(old?.instance);
    if (isAlive(tile)) {
      this.$cells.set(keyOf(at), { ...blankCell, position: at, tile });
      this.#include(at);
    } else this.$cells.delete(keyOf(at));
    if (isAlive(old?.tile)) old.tile.RefreshTile(at.clone(), this);
    if (isAlive(tile)) {
      tile.RefreshTile(at.clone(), this);
      tile.StartUp(at.clone(), this, this.GetInstantiatedObject(at));
    }
    changesOf(this).noteTiles(this);
  }

  /** `SetTile` for each pair. */
  SetTiles(positionArray: readonly ReadonlyVector3Int[], tileArray: readonly (TileBase | null)[]): void {
    for (const [i, position] of positionArray.entries()) this.SetTile(position, tileArray[i] ?? null);
  }

  /** The tiles of a block, along x first and then y. */
  GetTilesBlock(bounds: ReadonlyBoundsInt): (TileBase | null)[] {
    return Array.from(bounds.allPositionsWithin, (position) => this.GetTile(position));
  }

  /** Sets the tiles of a block, along x first and then y. */
  SetTilesBlock(position: ReadonlyBoundsInt, tileArray: readonly (TileBase | null)[]): void {
    this.SetTiles([...position.allPositionsWithin], tileArray);
  }

  /** Replaces one tile with another everywhere. */
  SwapTile(changeTile: TileBase, newTile: TileBase | null): void {
    for (const { tile, position } of cellsOf(this)) if (tile === changeTile) this.SetTile(position, newTile);
  }

  /** Puts a tile in all cells of `cellBounds` that are joined to a cell by an edge and hold the same as it does. */
  FloodFill(position: ReadonlyVector3Int, tile: TileBase | null): void {
    const { xMin, yMin, xMax, yMax } = this.cellBounds;
    this.BoxFill(position, tile, xMin, yMin, xMax - 1, yMax - 1);
  }

  /** `FloodFill`, but only from the start to the end, both included. */
  BoxFill(
    position: ReadonlyVector3Int,
    tile: TileBase | null,
    startX: number,
    startY: number,
    endX: number,
    endY: number,
  ): void {
    const { cellBounds } = this;
    const isOpen = (at: ReadonlyVector3Int) =>
      at.x >= startX && at.x <= endX && at.y >= startY && at.y <= endY && cellBounds.Contains(at);
    const replaced = this.GetTile(position);
    for (const open = replaced === (isAlive(tile) ? tile : null) ? [] : [position]; open.length > 0; ) {
      const at = open.pop() as ReadonlyVector3Int;
      if (!isOpen(at) || this.GetTile(at) !== replaced) continue;
      this.SetTile(at, tile);
      open.push(at.add(Vector3Int.left), at.add(Vector3Int.right), at.add(Vector3Int.up), at.add(Vector3Int.down));
    }
  }

  /** Whether any cell holds this tile. */
  ContainsTile(tileAsset: TileBase): boolean {
    return cellsOf(this).some(({ tile }) => tile === tileAsset);
  }

  /** How many different tiles it holds. */
  GetUsedTilesCount(): number {
    return new Set(cellsOf(this).map(({ tile }) => tile)).size;
  }

  /** Empties every cell, and `cellBounds` with them. */
  ClearAllTiles(): void {
    for (const { instance } of cellsOf(this)) Destroy(instance);
    this.$cells.clear();
    this.CompressBounds();
    changesOf(this).noteTiles(this);
  }

  /** Shrinks `cellBounds` to the cells that hold tiles. */
  CompressBounds(): void {
    this.origin = Vector3Int.zero;
    this.size = new Vector3Int(0, 0, 1);
    for (const { position } of this.$cells.values()) this.#include(position);
  }

  /** Empties the cells outside `cellBounds`. */
  ResizeBounds(): void {
    const { cellBounds } = this;
    for (const { position } of cellsOf(this)) if (!cellBounds.Contains(position)) this.SetTile(position, null);
  }

  /** Asks a cell's tile again how it looks. */
  RefreshTile(position: ReadonlyVector3Int): void {
    const cell = this.#cell(position);
    if (!isAlive(cell?.tile)) return;
    const data = new TileData();
    cell.tile.GetTileData(cell.position.clone(), this, data);
    const { sprite, flags, colliderType, color, transform, gameObject } = data;
    Object.assign(cell, { sprite, flags, colliderType });
    // What is not locked belongs to the cell, once it has been set there.
    if (flags & TileFlags.LockColor || cell.color === blankCell.color)
      cell.color = color.equals(blankCell.color) ? blankCell.color : color.clone();
    if (flags & TileFlags.LockTransform || cell.transform === blankCell.transform)
      cell.transform = transform.isIdentity ? blankCell.transform : transform.clone();
    if (isAlive(gameObject) && !cell.instance)
      cell.instance = inWorldOf(this, () =>
        Instantiate(gameObject, this.GetCellCenterWorld(position), gameObject.transform.rotation, this.transform),
      );
    changesOf(this).noteTiles(this);
  }

  /** `RefreshTile` for every cell. */
  RefreshAllTiles(): void {
    for (const { position } of cellsOf(this)) this.RefreshTile(position);
  }

  /** A cell's sprite, or null. */
  GetSprite(position: ReadonlyVector3Int): Sprite | null {
    return this.#read(position).sprite;
  }

  /** The copy of the tile's prefab that stands in a cell, or null. */
  GetInstantiatedObject(position: ReadonlyVector3Int): GameObject | null {
    return this.#read(position).instance;
  }

  /** A cell's colour. */
  GetColor(position: ReadonlyVector3Int): Color {
    return this.#read(position).color.clone();
  }

  /** Tints a cell. As in Unity, nothing happens until `SetTileFlags` has taken `LockColor` away. */
  SetColor(position: ReadonlyVector3Int, color: ReadonlyColor): void {
    if (!(this.GetTileFlags(position) & TileFlags.LockColor)) this.#write(position, { color: colorFor(this, color) });
  }

  /** How a cell's sprite is moved. */
  GetTransformMatrix(position: ReadonlyVector3Int): ReadonlyMatrix4x4 {
    return this.#read(position).transform.clone();
  }

  /** Moves a cell's sprite, unless it has `LockTransform`. */
  SetTransformMatrix(position: ReadonlyVector3Int, transform: ReadonlyMatrix4x4): void {
    if (!(this.GetTileFlags(position) & TileFlags.LockTransform))
      this.#write(position, { transform: transform.clone() });
  }

  /** A cell's flags. */
  GetTileFlags(position: ReadonlyVector3Int): TileFlags {
    return this.#read(position).flags;
  }

  /** Replaces a cell's flags. */
  SetTileFlags(position: ReadonlyVector3Int, flags: TileFlags): void {
    this.#write(position, { flags });
  }

  /** Sets some of a cell's flags. */
  AddTileFlags(position: ReadonlyVector3Int, flags: TileFlags): void {
    this.SetTileFlags(position, this.GetTileFlags(position) | flags);
  }

  /** Clears some of a cell's flags. */
  RemoveTileFlags(position: ReadonlyVector3Int, flags: TileFlags): void {
    this.SetTileFlags(position, this.GetTileFlags(position) & ~flags);
  }

  /** A cell's shape for the collider. */
  GetColliderType(position: ReadonlyVector3Int): TileColliderType {
    return this.#read(position).colliderType;
  }

  /** Sets a cell's shape for the collider. */
  SetColliderType(position: ReadonlyVector3Int, colliderType: TileColliderType): void {
    this.#write(position, { colliderType });
  }

  $changed(): void {
    changesOf(this).noteEntity(entityOf(this));
  }

  override $gridChanged(): void {
    changesOf(this).noteTiles(this);
  }

  /** @internal It may be under another Grid now. */
  OnTransformParentChanged(): void {
    this.$gridChanged();
  }

  #cell(position: ReadonlyVector3Int): Cell | undefined {
    engineOf(this);
    return this.$cells.get(keyOf(position));
  }

  #read(position: ReadonlyVector3Int): Omit<Cell, 'position' | 'tile'> {
    return this.#cell(position) ?? blankCell;
  }

  #write(position: ReadonlyVector3Int, values: Partial<Cell>): void {
    const cell = this.#cell(position);
    if (!cell) return;
    Object.assign(cell, values);
    if ('colliderType' in values) changesOf(this).noteTiles(this);
    else this.$changed();
  }

  #include(position: ReadonlyVector3Int): void {
    const bounds = this.cellBounds;
    if (bounds.Contains(position)) return;
    const isEmpty = bounds.size.x * bounds.size.y === 0;
    const end = position.add(Vector3Int.one);
    this.origin = isEmpty ? position : Vector3Int.Min(bounds.min, position);
    this.size = (isEmpty ? end : Vector3Int.Max(bounds.max, end)).sub(this.origin);
  }
}

/** The cells that hold a tile, in a new array. */
export function cellsOf(tilemap: Tilemap): Readonly<Cell>[] {
  engineOf(tilemap);
  return [...tilemap.$cells.values()];
}
