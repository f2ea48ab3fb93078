import { describeValue } from '#ecs-core';
import { currentEngine, engineOf, isAlive, type Results } from '#facade';
import { Bounds, Matrix4x4, type ReadonlyBounds, type ReadonlyMatrix4x4, Vector3 } from '#math';
import { bool, builtIn, choice, float, string, struct } from '#schema';
import { checkIndex } from '../arguments.js';
import { fill, rangeOf } from '../lists.js';
import { boundsOfPositions } from './channel.js';
import type { CombineInstance } from './combine-instance.js';
import { primitiveShapes } from './primitive-shapes.js';
import type { PrimitiveType } from './primitive-type.js';
import { normalsOf, tangentsOf } from './surface-vectors.js';
import { VertexData } from './vertex-data.js';

/** What a submesh's indices describe. */
export enum MeshTopology {
  /** Three for each triangle. */
  Triangles = 0,
  /** Four for each quad. */
  Quads = 2,
  /** Two for each line. */
  Lines = 3,
  /** Each is joined to the next. */
  LineStrip = 4,
  /** One for each point. */
  Points = 5,
}

/** The width of a mesh's indices. Either holds any index here. */
export enum IndexFormat {
  /** Two bytes. */
  UInt16 = 0,
  /** Four bytes. */
  UInt32 = 1,
}

export interface SubMesh {
  readonly topology: MeshTopology;
  readonly indices: Uint32Array;
}

const emptySubMesh: SubMesh = { topology: MeshTopology.Triangles, indices: new Uint32Array(0) };
const cornersByTopology: Readonly<Record<number, number>> = {
  [MeshTopology.Triangles]: 3,
  [MeshTopology.Quads]: 4,
  [MeshTopology.Lines]: 2,
};

class BuiltInMeshes {
  readonly meshes = new Map<number, Mesh>();
}

/** Vertices and the triangles, lines or points between them. A triangle's front is where its corners run clockwise. */
export class Mesh extends builtIn(VertexData, {
  name: 'Mesh',
  properties: {
    /** The box around it, in its own space. Setting indices works it out anew; moving vertices does not. */
    bounds: struct<ReadonlyBounds>(new Bounds()),
    /** The width of its indices. */
    indexFormat: choice(IndexFormat).noEffect(),
    /** The model file that it stands for, or "". Only a viewer loads that: scripts see no vertices. */
    url: string().notInCSharp(),
    /** The name of the mesh within that file, or "" for all of them. */
    part: string().notInCSharp(),
    /** What that file's lengths are multiplied by. */
    importScale: float(1).notInCSharp(),
    /** Whether the file's own unit counts too, so that centimetres become hundredths. */
    useFileScale: bool(true).notInCSharp(),
  },
  fields: { $subMeshes: [emptySubMesh] },
}) {
  declare $subMeshes: readonly SubMesh[];

  /** The current world's shared mesh for a `PrimitiveType`, of Unity's size. */
  static builtIn(type: PrimitiveType): Mesh {
    const name = Object.keys(primitiveShapes)[type];
    if (!name) throw new RangeError(`${describeValue(type)} is no PrimitiveType. Pass one such as PrimitiveType.Cube.`);
    const { meshes } = currentEngine().service(BuiltInMeshes);
    const known = meshes.get(type);
    if (isAlive(known)) return known;
    const { vertices, normals, uv, triangles } = primitiveShapes[name]();
    const mesh = Object.assign(new Mesh(), { name, vertices, normals, uv, triangles });
    meshes.set(type, mesh);
    return mesh;
  }

  /** A mesh that stands for a model file, or a named part of one. Without `bounds`, it counts as a unit cube. */
  static fromUrl(url: string, part = '', bounds: ReadonlyBounds = new Bounds(Vector3.zero, Vector3.one)): Mesh {
    return Object.assign(new Mesh(), { name: part, url, part, bounds });
  }

  /** Whether its vertices can be read: all but those of a file can. */
  get isReadable(): boolean {
    return this.url === '';
  }

  /** How many lists of indices there are. Each is drawn with one material. */
  get subMeshCount(): number {
    engineOf(this);
    return this.$subMeshes.length;
  }
  set subMeshCount(count: number) {
    if (!(Number.isInteger(count) && count >= 0))
      throw new RangeError(`${this} cannot have ${describeValue(count)} submeshes. Give a whole number, 0 or more.`);
    this.$subMeshes = Array.from({ length: count }, (_, i) => this.$subMeshes[i] ?? emptySubMesh);
    this.$changed();
  }

  /** Three indices for each triangle, of all submeshes. Setting it leaves one submesh. */
  get triangles(): number[] {
    engineOf(this);
    return this.$subMeshes.flatMap(trianglesOf);
  }
  set triangles(triangles: Iterable<number> | null) {
    const indices = this.#fitting(triangles, MeshTopology.Triangles, 0);
    if (!indices) return;
    this.$subMeshes = [{ topology: MeshTopology.Triangles, indices }];
    this.RecalculateBounds();
    this.$changed();
  }

  /** Sets a submesh's triangles. `baseVertex` is added to each index. */
  SetTriangles(triangles: Iterable<number> | null, submesh: number, calculateBounds = true, baseVertex = 0): void {
    this.SetIndices(triangles, MeshTopology.Triangles, submesh, calculateBounds, baseVertex);
  }

  /** Sets a submesh. As in Unity, indices that do not fit log an error and change nothing. */
  SetIndices(
    indices: Iterable<number> | null,
    topology: MeshTopology,
    submesh: number,
    calculateBounds = true,
    baseVertex = 0,
  ): void {
    checkIndex(this, 'submesh', submesh, this.subMeshCount);
    const list = this.#fitting(indices, topology, baseVertex);
    if (!list) return;
    this.$subMeshes = this.$subMeshes.with(submesh, { topology, indices: list });
    if (calculateBounds) this.RecalculateBounds();
    this.$changed();
  }

  /** A submesh's triangles. */
  GetTriangles(submesh: number): number[];
  /** Fills a list with a submesh's triangles. */
  GetTriangles(triangles: Results<number>, submesh: number): void;
  GetTriangles(first: number | Results<number>, submesh = 0): unknown {
    if (typeof first === 'number') return trianglesOf(this.#subMesh(first));
    return fill(first, this.GetTriangles(submesh));
  }

  /** A submesh's indices. */
  GetIndices(submesh: number): number[] {
    return [...this.#subMesh(submesh).indices];
  }

  /** How many indices a submesh has. */
  GetIndexCount(submesh: number): number {
    return this.#subMesh(submesh).indices.length;
  }

  /** What a submesh's indices describe. */
  GetTopology(submesh: number): MeshTopology {
    return this.#subMesh(submesh).topology;
  }

  /** Removes all vertices and indices. */
  Clear(_keepVertexLayout?: boolean): void {
    this.$channels = {};
    this.$subMeshes = [emptySubMesh];
    this.bounds = new Bounds();
    this.$changed();
  }

  /** Fits `bounds` to the vertices. */
  RecalculateBounds(): void {
    if (this.isReadable) this.bounds = boundsOfPositions(this.$channel('position').values);
  }

  /** Works out the normals. An edge is smooth where its triangles share vertices. */
  RecalculateNormals(): void {
    this.normals = normalsOf(this.vertices, this.triangles);
  }

  /** Works out the tangents, if there are normals and texture coordinates. */
  RecalculateTangents(): void {
    const { normals, uv } = this;
    if (normals.length > 0 && uv.length > 0) this.tangents = tangentsOf(this.vertices, normals, uv, this.triangles);
  }

  /** Becomes the positions, normals, uv, colours and triangles of all the parts. */
  CombineMeshes(combine: readonly CombineInstance[], mergeSubMeshes = true, useMatrices = true): void {
    const parts = combine.flatMap(({ mesh, subMeshIndex, transform }) => {
      if (!isAlive(mesh)) return [];
      const matrix: ReadonlyMatrix4x4 = useMatrices ? transform : Matrix4x4.identity;
      const forNormals = matrix.inverse.transpose;
      const vertices = mesh.vertices.map((point) => matrix.MultiplyPoint3x4(point));
      const normals = mesh.normals.map((normal) => forNormals.MultiplyVector(normal).normalized);
      return { vertices, normals, uv: mesh.uv, colors: mesh.colors, triangles: mesh.GetTriangles(subMeshIndex) };
    });
    this.Clear();
    for (const name of ['vertices', 'normals', 'uv', 'colors'] as const) {
      const complete = parts.every((part) => part[name].length === part.vertices.length);
      if (complete)
        Reflect.set(
          this,
          name,
          parts.flatMap<object>((part) => part[name]),
        );
    }
    let end = 0;
    const lists = parts.map(({ vertices, triangles }) => {
      end += vertices.length;
      return triangles.map((index) => index + end - vertices.length);
    });
    this.subMeshCount = mergeSubMeshes ? 1 : lists.length;
    for (const [i, list] of (mergeSubMeshes ? [lists.flat()] : lists).entries()) this.SetTriangles(list, i, false);
    this.RecalculateBounds();
  }

  /** A hint for a graphics card; it does nothing. */
  MarkDynamic(): void {}

  /** A hint for a graphics card; it does nothing. */
  Optimize(): void {}

  /** A hint for a graphics card; it does nothing. */
  UploadMeshData(_markNoLongerReadable: boolean): void {}

  override $acceptsVertexCount(count: number): boolean {
    if (count >= this.vertexCount || !this.$subMeshes.some(({ indices }) => indices.some((index) => index >= count)))
      return true;
    this.#refuse(`only ${count} vertices, as its triangles use more. Call Clear first.`);
    return false;
  }

  /** The indices, packed. Null, after an error is logged, if they do not fit. */
  #fitting(indices: Iterable<number> | null, topology: MeshTopology, baseVertex: number): Uint32Array | null {
    const list = rangeOf(indices);
    const { vertexCount } = this;
    const corners = cornersByTopology[topology] ?? 1;
    const stray = list.findIndex(
      (index) => !(Number.isInteger(index) && index + baseVertex >= 0 && index + baseVertex < vertexCount),
    );
    if (list.length % corners !== 0) this.#refuse(`${list.length} indices. Give a multiple of ${corners}.`);
    else if (stray >= 0)
      this.#refuse(
        `index ${list[stray]}, as it has ${vertexCount} vertices. Set the vertices first, and give whole numbers below that.`,
      );
    else return new Uint32Array(baseVertex === 0 ? list : list.map((index) => index + baseVertex));
    return null;
  }

  #subMesh(index: number): SubMesh {
    return this.$subMeshes[checkIndex(this, 'submesh', index, this.subMeshCount)];
  }

  #refuse(what: string): void {
    engineOf(this).log.error(`${this} cannot take ${what}`, this);
  }
}

function trianglesOf({ topology, indices }: SubMesh): number[] {
  if (topology === MeshTopology.Triangles) return [...indices];
  const length = topology === MeshTopology.Quads ? indices.length * 1.5 : 0;
  return Array.from({ length }, (_, i) => indices[4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6]]);
}
