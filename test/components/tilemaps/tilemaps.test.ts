import { BoundsInt, Color, Instantiate, ScriptableObject, Vector3, Vector3Int } from 'playerloop';
import { Grid, GridLayout, Tile, TileBase, TileFlags, Tilemap } from 'playerloop/components';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';
import { add, parts } from '../support.js';

const cell = (x, y) => new Vector3Int(x, y, 0);

function createMap() {
  createWorld();
  const [grid, map] = [add(Grid), add(Tilemap)];
  map.transform.SetParent(grid.transform);
  return { grid, map, tile: ScriptableObject.CreateInstance(Tile) };
}

test('cells are floored, below zero too, and follow the grid', () => {
  const { grid, map } = createMap();
  grid.cellSize = new Vector3(2, 2, 0);
  grid.transform.position = new Vector3(10, 0, 0);
  expect(parts(map.WorldToCell(new Vector3(9.9, 4, 0)))).toEqual([-1, 2, 0]);
  expect(parts(map.GetCellCenterWorld(cell(-1, 2)))).toEqual([9, 5, 0]);
});

test.each(['Rectangle', 'Hexagon', 'Isometric'])("a %s cell's middle lies in that cell", (layout) => {
  const { grid } = createMap();
  Object.assign(grid, { cellLayout: GridLayout.CellLayout[layout], cellSize: new Vector3(1, 0.5, 1) });
  for (const position of new BoundsInt(-3, -3, 0, 6, 6, 1).allPositionsWithin)
    expect(parts(grid.WorldToCell(grid.GetCellCenterWorld(position)))).toEqual(parts(position));
});

test('bounds grow with tiles, and shrink only when compressed', () => {
  const { map, tile } = createMap();
  for (const position of [cell(-2, 1), cell(100_000, 3)]) map.SetTile(position, tile);
  map.SetTile(cell(100_000, 3), null);
  expect([map.HasTile(cell(100_000, 3)), map.GetTile(cell(-2, 1)), map.size.x]).toEqual([false, tile, 100_003]);
  map.CompressBounds();
  expect([map.origin, map.size].map(parts)).toEqual([
    [-2, 1, 0],
    [1, 1, 1],
  ]);
});

test("a cell's colour is locked until its flags say otherwise", () => {
  const { map, tile } = createMap();
  map.SetTile(cell(0, 0), tile);
  map.SetColor(cell(0, 0), Color.red);
  expect(map.GetColor(cell(0, 0))).toEqual(Color.white);
  map.SetTileFlags(cell(0, 0), TileFlags.None);
  map.SetColor(cell(0, 0), Color.red);
  expect(map.GetColor(cell(0, 0))).toEqual(Color.red);
});

test('a scripted tile can look at its neighbours', () => {
  class Wall extends TileBase {
    RefreshTile(position, tilemap) {
      for (const x of [-1, 0, 1]) tilemap.RefreshTile(position.add(cell(x, 0)));
    }
    GetTileData(position, tilemap, data) {
      data.color = tilemap.HasTile(position.add(cell(1, 0))) ? Color.red : Color.blue;
      data.flags = TileFlags.LockColor;
    }
  }
  const { map } = createMap();
  const wall = ScriptableObject.CreateInstance(Wall);
  map.SetTiles([cell(0, 0), cell(1, 0)], [wall, wall]);
  expect([map.GetColor(cell(0, 0)), map.GetColor(cell(1, 0))]).toEqual([Color.red, Color.blue]);
});

test('a clone has cells of its own', () => {
  const { map, tile } = createMap();
  map.SetTile(cell(1, 1), tile);
  const clone = Instantiate(map);
  map.ClearAllTiles();
  expect([clone.GetTile(cell(1, 1)), map.GetTile(cell(1, 1))]).toEqual([tile, null]);
});

test("the gap is no part of a cell's middle", () => {
  const { grid, map } = createMap();
  grid.cellGap = new Vector3(1, 1, 0);
  expect(parts(map.GetCellCenterLocal(cell(1, 0)))).toEqual([2.5, 0.5, 0]);
  expect(parts(grid.GetBoundsLocal(cell(1, 0)).min)).toEqual([2, 0, 0]);
});

test('BoxFill fills no further than its box', () => {
  const { map, tile } = createMap();
  map.size = new Vector3Int(4, 1, 1);
  map.BoxFill(cell(1, 0), tile, 1, 0, 2, 0);
  expect([0, 1, 2, 3].map((x) => map.HasTile(cell(x, 0)))).toEqual([false, true, true, false]);
});

test.each(['Rectangle', 'Isometric'])("a %s cell's corner lies in that cell, far from the origin too", (layout) => {
  const { grid } = createMap();
  Object.assign(grid, { cellLayout: GridLayout.CellLayout[layout], cellSize: new Vector3(0.16, 0.16, 0) });
  const cells = Array.from({ length: 400 }, (_, i) => cell(7 * i - 1400, 3 * (i % 50)));
  for (const x of [0, 300.3]) {
    grid.transform.position = new Vector3(x, 0, 0);
    expect(cells.map((each) => grid.WorldToCell(grid.CellToWorld(each)))).toEqual(cells);
    expect(grid.WorldToCell(grid.CellToWorld(cell(9, 9)).add(Vector3.down.mul(0.001))).y).toBe(8);
  }
});
