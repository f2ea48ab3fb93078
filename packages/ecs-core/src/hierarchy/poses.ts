import { ColumnStore } from '../storage/column-store.js';
import { quat, vec3 } from '../storage/fields.js';
import type { Storage } from '../storage/storage.js';
import type { Lane } from '../storage/table.js';
import type { Hierarchy } from './hierarchy.js';

/** The columns of a Transform. */
export const poseSchema = {
  localPosition: /* @__PURE__ */ vec3(),
  localRotation: /* @__PURE__ */ quat(),
  localScale: /* @__PURE__ */ vec3(1, 1, 1),
};

/** The ten arrays (*lanes*) of a pose under short names: position, rotation (a quaternion) and scale. */
type PoseLanes = Omit<PosePage, 'marks'>;

/** The bits of `Poses.marks`. */
export const Mark = {
  /** The batched world matrices of this node and all below it are out of date. */
  staleMatrix: 1,
  /** `hasChanged` holds for this node and all below it. */
  changedTree: 2,
  /** `hasChanged` holds for this node. */
  changedSelf: 4,
  /** The node is in `Poses.resolved`. */
  resolved: 8,
  /** The next write puts the node in `Poses.changed`, and ends the watch. */
  watched: 16,
  /** The row holds a pose. Row 0, where every destroyed handle points, never does. */
  posed: 32,
  /** The node has no parent, so its local pose is its world pose. */
  root: 64,
} as const;

const written = Mark.staleMatrix | Mark.changedTree | Mark.posed;

/**
 * The pose arrays as a Transform's accessors see them. While a row's marks allow it they use the arrays directly. Every
 * other case (a parent, a destroyed handle, a split table) fails that one test and takes the slow path.
 */
export class PosePage {
  declare marks: Uint8Array;
  declare px: Float32Array;
  declare py: Float32Array;
  declare pz: Float32Array;
  declare qx: Float32Array;
  declare qy: Float32Array;
  declare qz: Float32Array;
  declare qw: Float32Array;
  declare sx: Float32Array;
  declare sy: Float32Array;
  declare sz: Float32Array;

  /** A page whose marks send every access to the slow path. */
  constructor() {
    this.marks = new Uint8Array(1);
    Object.assign(this, nameLanes(new Array(10).fill(new Float32Array(1))));
  }
}

/** Local poses (position, rotation and scale) in single precision, as in Unity, and a byte of `Mark` bits per entity. */
export class Poses {
  readonly store: ColumnStore;
  marks!: Uint8Array;
  /** The path from a root down whose world poses `WorldPoses` has at hand. */
  readonly resolved: number[] = [];
  /** The watched nodes that were written to. It lets physics ignore whatever stands still. */
  readonly changed: number[] = [];
  /** How many holders of the raw arrays may write to them at any moment, unseen by `touch`. */
  rawWriters = 0;
  readonly page = new PosePage();
  // Not `#private`, as the compiler copies the methods below into scripts.
  readonly hierarchy: Hierarchy;
  pinnedLanes: PosePage = this.page;
  pinnedRows = 0;

  constructor(storage: Storage, hierarchy: Hierarchy) {
    this.hierarchy = hierarchy;
    this.store = new ColumnStore(storage, poseSchema);
    const { table } = this.store;
    const openPage = () => {
      this.page.marks = table.pinnedRows > 0 ? new Uint8Array(storage.capacity) : this.marks;
    };
    storage.createTable([Uint8Array]).bind(([marks]) => {
      this.marks = marks as Uint8Array;
      openPage();
    });
    table.bind((lanes) => {
      Object.assign(this.page, nameLanes(lanes));
      this.pinnedLanes = table.pinnedRows > 0 ? Object.assign(new PosePage(), nameLanes(table.pinnedLanes)) : this.page;
      this.pinnedRows = table.pinnedRows;
      openPage();
    });
  }

  lanesOf(entity: number): PosePage {
    return entity < this.pinnedRows ? this.pinnedLanes : this.page;
  }

  /** Call whenever an entity's pose or parent changes. */
  touch(entity: number): void {
    const { marks } = this;
    if ((marks[entity] & (Mark.resolved | Mark.watched)) !== 0) {
      if ((marks[entity] & Mark.resolved) !== 0) this.unresolve(entity);
      this.reportChange(entity);
    }
    marks[entity] = this.hierarchy.parent[entity] < 0 ? written | Mark.root : written;
  }

  /** Adds the entity to `changed`, if it is watched. */
  reportChange(entity: number): void {
    if ((this.marks[entity] & Mark.watched) === 0) return;
    this.marks[entity] &= ~Mark.watched;
    this.changed.push(entity);
  }

  setPosition(entity: number, x: number, y: number, z: number): void {
    const lanes = this.lanesOf(entity);
    lanes.px[entity] = x;
    lanes.py[entity] = y;
    lanes.pz[entity] = z;
    this.touch(entity);
  }

  /** Stores the rotation normalized; a zero quaternion becomes the identity. */
  setRotation(entity: number, x: number, y: number, z: number, w: number): void {
    const lanes = this.lanesOf(entity);
    const square = x * x + y * y + z * z + w * w;
    const scale = isUnit(square) ? 1 : square > 0 ? 1 / Math.sqrt(square) : 0;
    lanes.qx[entity] = x * scale;
    lanes.qy[entity] = y * scale;
    lanes.qz[entity] = z * scale;
    lanes.qw[entity] = square > 0 ? w * scale : 1;
    this.touch(entity);
  }

  setScale(entity: number, x: number, y: number, z: number): void {
    const lanes = this.lanesOf(entity);
    lanes.sx[entity] = x;
    lanes.sy[entity] = y;
    lanes.sz[entity] = z;
    this.touch(entity);
  }

  reset(entity: number): void {
    const { px, py, pz, qx, qy, qz, qw, sx, sy, sz } = this.lanesOf(entity);
    px[entity] = py[entity] = pz[entity] = qx[entity] = qy[entity] = qz[entity] = 0;
    qw[entity] = sx[entity] = sy[entity] = sz[entity] = 1;
    this.touch(entity);
  }

  /** Drops the cached world poses of `entity` and the nodes below it; 0 drops all. */
  unresolve(entity: number): void {
    const { resolved, marks } = this;
    for (let node = resolved.pop(); node !== undefined; node = node === entity ? undefined : resolved.pop()) {
      marks[node] &= ~Mark.resolved;
    }
  }
}

/** Whether a rotation of this squared length counts as normalized, and so is stored unchanged and reads back equal. */
export function isUnit(squaredLength: number): boolean {
  return Math.abs(squaredLength - 1) < 2.5e-7;
}

function nameLanes(lanes: Lane[]): PoseLanes {
  const [px, py, pz, qx, qy, qz, qw, sx, sy, sz] = lanes as Float32Array[];
  return { px, py, pz, qx, qy, qz, qw, sx, sy, sz };
}
