import { cellsOf, GridLayout, RenderChanges, Tile, Tilemap } from '#components';
import { type Engine, engineOf } from '#facade';
import { type ReadonlyVector3Int, Vector2, Vector3 } from '#math';
import { builtIn } from '#schema';
import type { Geometry } from '../simulation/geometry.js';
import { Collider2D } from './collider-2d.js';
import { convexPiecesOf } from './convex-pieces.js';
import { checkPoints, solidOf } from './shapes.js';

/** Tells a world's tilemap colliders when their tiles change. */
class TileWatch {
  constructor(engine: Engine) {
    engine.service(RenderChanges).onTilesChanged.push((tilemap) => {
      for (const collider of tilemap.GetComponents(TilemapCollider2D)) collider.$changed();
    });
  }
}

/** A stretch of filled cells in one row. */
interface Run {
  readonly start: ReadonlyVector3Int;
  length: number;
}

function runsOf(cells: ReadonlyVector3Int[], mayJoin: boolean): Run[] {
  const runs: Run[] = [];
  for (const cell of cells.sort((a, b) => a.y - b.y || a.x - b.x)) {
    const last = runs.at(-1);
    const ahead = last?.start.y === cell.y ? cell.x - last.start.x - last.length : 1;
    if (last && ahead === 0 && mayJoin) last.length++;
    else if (ahead >= 0) runs.push({ start: cell, length: 1 });
  }
  return runs;
}

/** The right half of a cell of size 1. */
const hexagon = [new Vector2(0, -0.5), new Vector2(0.5, -0.25), new Vector2(0.5, 0.25)];

/** The outline of a run, in the tilemap's space. */
function outlineOf(tilemap: Tilemap, { start, length }: Run): Vector2[] {
  if (tilemap.cellLayout === GridLayout.CellLayout.Hexagon) {
    const middle = Vector2.from(tilemap.CellToLocal(start));
    return [...hexagon, ...hexagon.map((corner) => corner.neg())].map((corner) =>
      middle.add(corner.mul(Vector2.from(tilemap.cellSize))),
    );
  }
  const corners = [new Vector3(0, 0), new Vector3(length, 0), new Vector3(length, 1), new Vector3(0, 1)];
  return corners.map((corner) => Vector2.from(tilemap.CellToLocalInterpolated(corner.add(start))));
}

/** The cells of its Tilemap whose tiles have a collider, as one solid. A tile fills its cell, whatever its sprite shows. */
export class TilemapCollider2D extends builtIn(Collider2D, {
  name: 'TilemapCollider2D',
  classId: 19719996,
}) {
  /** @internal */
  static readonly requireComponent = [Tilemap];

  /** Does nothing: a change of tiles counts from the next query or step. */
  ProcessTilemapChanges(): void {}

  override $geometry(scale: Vector3): Geometry | null {
    engineOf(this).service(TileWatch);
    const tilemap = this.GetComponent(Tilemap);
    if (!tilemap) return null;
    const filled = cellsOf(tilemap).filter(({ colliderType }) => colliderType !== Tile.ColliderType.None);
    const runs = runsOf(
      filled.map(({ position }) => position),
      tilemap.cellLayout !== GridLayout.CellLayout.Hexagon,
    );
    const outlines = runs.map((run) => outlineOf(tilemap, run).map((corner) => this.$placed(corner, scale)));
    checkPoints(outlines.flat());
    const pieces = outlines.flatMap((outline) => convexPiecesOf([outline]));
    return pieces.length > 0 ? solidOf(pieces) : null;
  }
}
