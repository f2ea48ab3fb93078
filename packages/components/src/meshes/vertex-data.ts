import { engineOf, type Results } from '#facade';
import {
  type AnyVector,
  Color,
  Color32,
  type ReadonlyColor,
  type ReadonlyColor32,
  type ReadonlyVector4,
  Vector2,
  type Vector2Like,
  Vector3,
  Vector4,
} from '#math';
import { builtIn } from '#schema';
import { checkIndex } from '../arguments.js';
import { WatchedAsset } from '../changes/watched-asset.js';
import { fill, rangeOf } from '../lists.js';
import { type Channel, countOf, emptyChannel, pack, unpack } from './channel.js';

/** The vertices of a Mesh. As in Unity, every getter makes a copy: read an array once, change it, and assign it. */
export abstract class VertexData extends builtIn(WatchedAsset, { name: 'VertexData', fields: { $channels: {} } }) {
  /** By name: position, normal, tangent, color, and uv0 to uv7. */
  declare $channels: Readonly<Record<string, Channel>>;

  /** How many vertices there are. */
  get vertexCount(): number {
    return countOf(this.$channel('position'));
  }

  /** The positions. Another count than before cuts the other attributes, or pads them with zeros. */
  get vertices(): Vector3[] {
    return unpack(this.$channel('position'), Vector3);
  }
  set vertices(vertices: Iterable<AnyVector> | null) {
    this.SetVertices(vertices);
  }

  /** One for each vertex, or none. */
  get normals(): Vector3[] {
    return unpack(this.$channel('normal'), Vector3);
  }
  set normals(normals: Iterable<AnyVector> | null) {
    this.SetNormals(normals);
  }

  /** One for each vertex, or none. */
  get tangents(): Vector4[] {
    return unpack(this.$channel('tangent'), Vector4);
  }
  set tangents(tangents: Iterable<ReadonlyVector4> | null) {
    this.SetTangents(tangents);
  }

  /** One for each vertex, or none. */
  get colors(): Color[] {
    return unpack(this.$channel('color'), Color);
  }
  set colors(colors: Iterable<ReadonlyColor> | null) {
    this.SetColors(colors);
  }

  /** The colours as bytes. */
  get colors32(): Color32[] {
    return this.colors.map(Color32.from);
  }
  set colors32(colors: Iterable<ReadonlyColor32> | null) {
    this.SetColors(colors);
  }

  /** The texture coordinates of channel 0. */
  get uv(): Vector2[] {
    return unpack(this.$channel('uv0'), Vector2);
  }
  set uv(uvs: Iterable<Vector2Like> | null) {
    this.SetUVs(0, uvs);
  }

  /** The texture coordinates of channel 1. */
  get uv2(): Vector2[] {
    return unpack(this.$channel('uv1'), Vector2);
  }
  set uv2(uvs: Iterable<Vector2Like> | null) {
    this.SetUVs(1, uvs);
  }

  /** The texture coordinates of channel 2. */
  get uv3(): Vector2[] {
    return unpack(this.$channel('uv2'), Vector2);
  }
  set uv3(uvs: Iterable<Vector2Like> | null) {
    this.SetUVs(2, uvs);
  }

  /** The texture coordinates of channel 3. */
  get uv4(): Vector2[] {
    return unpack(this.$channel('uv3'), Vector2);
  }
  set uv4(uvs: Iterable<Vector2Like> | null) {
    this.SetUVs(3, uvs);
  }

  /** Sets the positions from a list, or a part of one. */
  SetVertices(vertices: Iterable<AnyVector> | null, start = 0, length?: number): void {
    const position = pack(this, rangeOf(vertices, start, length), 'xyz');
    const count = countOf(position);
    if (!this.$acceptsVertexCount(count)) return;
    const channels: Record<string, Channel> = { position };
    for (const [name, channel] of Object.entries(this.$channels)) channels[name] ??= resized(channel, count);
    this.$channels = channels;
    this.$changed();
  }

  /** Sets the normals from a list, or a part of one. */
  SetNormals(normals: Iterable<AnyVector> | null, start = 0, length?: number): void {
    this.#set('normal', pack(this, rangeOf(normals, start, length), 'xyz'));
  }

  /** Sets the tangents from a list, or a part of one. */
  SetTangents(tangents: Iterable<ReadonlyVector4> | null, start = 0, length?: number): void {
    this.#set('tangent', pack(this, rangeOf(tangents, start, length), 'xyzw'));
  }

  /** Sets the colours from a list, or a part of one. */
  SetColors(colors: Iterable<ReadonlyColor | ReadonlyColor32> | null, start = 0, length?: number): void {
    const asFloats = rangeOf(colors, start, length).map((color) =>
      color instanceof Color32 ? color.toColor() : color,
    );
    this.#set('color', pack(this, asFloats, 'rgba'));
  }

  /** Sets one of the eight channels of texture coordinates, which may have two, three or four parts. */
  SetUVs(channel: number, uvs: Iterable<Vector2Like> | null, start = 0, length?: number): void {
    const items = rangeOf(uvs, start, length);
    const keys = ['x', 'y', 'z', 'w'].filter((key) => key in Object(items[0])).join('') || 'xy';
    this.#set(`uv${checkIndex(this, 'UV channel', channel, 8)}`, pack(this, items, keys));
  }

  /** Fills a list with the positions. */
  GetVertices(vertices: Results<Vector3>): void {
    fill(vertices, this.vertices);
  }

  /** Fills a list with the normals. */
  GetNormals(normals: Results<Vector3>): void {
    fill(normals, this.normals);
  }

  /** Fills a list with the tangents. */
  GetTangents(tangents: Results<Vector4>): void {
    fill(tangents, this.tangents);
  }

  /** Fills a list with the colours. */
  GetColors(colors: Results<Color>): void {
    fill(colors, this.colors);
  }

  /** Fills a list with the first two parts of a channel's texture coordinates. */
  GetUVs(channel: number, uvs: Results<Vector2>): void {
    fill(uvs, unpack(this.$channel(`uv${channel}`), Vector2));
  }

  $channel(name: string): Channel {
    engineOf(this);
    return this.$channels[name] ?? emptyChannel;
  }

  /** Logs an error if not. */
  abstract $acceptsVertexCount(count: number): boolean;

  #set(name: string, channel: Channel): void {
    const count = countOf(channel);
    if (count !== 0 && count !== this.vertexCount) {
      const remedy = 'Set the vertices first, and give one for each.';
      engineOf(this).log.error(
        `${this} has ${this.vertexCount} vertices, and cannot take ${count} ${name} values. ${remedy}`,
        this,
      );
      return;
    }
    this.$channels = { ...this.$channels, [name]: channel };
    this.$changed();
  }
}

function resized(channel: Channel, count: number): Channel {
  const { size, values } = channel;
  if (values.length === 0 || values.length === count * size) return channel;
  const fitted = new Float32Array(count * size);
  fitted.set(values.subarray(0, fitted.length));
  return { size, values: fitted };
}
