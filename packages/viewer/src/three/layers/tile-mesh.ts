import type * as THREE from 'three';
import { cellsOf, GridLayout, type Sprite, type Tilemap } from '#components';
import { isAlive } from '#facade';
import { type Color, Matrix4x4, Quaternion, type ReadonlyMatrix4x4, Vector3, Vector3Int } from '#math';
import type { Assets } from '../assets/assets.js';
import { getOrCreate, idOf } from '../caching.js';
import { threeMatrix } from '../conversions.js';
import { type Quad, type QuadMesh, vertexColorOf } from './quad-mesh.js';
import { quadsOf } from './sprite-quads.js';

/** Builds a tilemap's sprites in its own space. */
export function buildTiles(quads: QuadMesh, tilemap: Tilemap | null, assets: Assets, entity: number): void {
  const cells = tilemap ? cellsOf(tilemap).filter(({ sprite }) => isAlive(sprite)) : [];
  quads.begin(cells.length);
  if (tilemap) {
    const { color: tint, cellLayout, cellSwizzle } = tilemap;
    const anchor = tilemap.GetCellCenterLocal(Vector3Int.zero);
    const liesFlat = cellSwizzle === GridLayout.CellSwizzle.XZY;
    const orientation = Matrix4x4.Rotate(liesFlat ? Quaternion.Euler(90, 0, 0) : Quaternion.identity);
    const placed = cells.map((cell) => ({
      cell,
      textureId: idOf(cell.sprite?.texture ?? null),
      at: tilemap.CellToLocal(cell.position).add(anchor),
    }));
    // Tiles that overlap, as isometric ones do, go from the back of the map to its front. Others go by texture, to save draw calls.
    if (cellLayout !== GridLayout.CellLayout.Rectangle)
      placed.sort((a, b) => a.cell.position.z - b.cell.position.z || b.at.y - a.at.y);
    else placed.sort((a, b) => a.cell.position.z - b.cell.position.z || a.textureId - b.textureId);
    const sprites = new Map<Sprite, { quad: Quad; material: THREE.Material; tint: Color }>();
    const matrices = new Map<ReadonlyMatrix4x4, ReturnType<typeof unpack>>();
    for (const { cell, at } of placed) {
      const sprite = cell.sprite as Sprite;
      const prepare = () => ({ quad: quadsOf(sprite)[0], ...assets.forSprite(entity, sprite) });
      const drawn = getOrCreate(sprites, sprite, prepare);
      const matrix = getOrCreate(matrices, cell.transform, () => unpack(orientation.mul(cell.transform)));
      const { x, y, z } = at.add(matrix.shift);
      matrix.elements.splice(12, 3, x, y, z);
      quads.quad(drawn.quad, drawn.material, vertexColorOf(cell.color.mul(tint).mul(drawn.tint)), matrix.elements, 0);
    }
  }
  quads.end();
}

function unpack(matrix: ReadonlyMatrix4x4): { elements: number[]; shift: Vector3 } {
  return { elements: threeMatrix(matrix).elements, shift: new Vector3(matrix.m03, matrix.m13, matrix.m23) };
}
