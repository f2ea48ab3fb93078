import { engineOf } from '#facade';
import {
  type AnyVector,
  Color,
  Matrix4x4,
  type ReadonlyColor,
  type ReadonlyMatrix4x4,
  type ReadonlyVector4,
  Vector4,
} from '#math';
import { builtIn } from '#schema';
import { colorFor, numberFor, refusal } from '../arguments.js';
import { WatchedAsset } from '../changes/watched-asset.js';
import { nameFrom } from '../name-hash.js';
import { Texture } from './texture.js';

/** Named values for a shader. Each method takes a name, or the number from `Shader.PropertyToID`. */
export abstract class ShaderProperties extends builtIn(WatchedAsset, {
  name: 'ShaderProperties',
  fields: { $values: {} },
}) {
  /** Replaced and never changed, so that copies can share it. */
  declare $values: Readonly<Record<string, unknown>>;

  /** Whether the value has been set. Shaders are not read, so their own properties are unknown. */
  HasProperty(name: string | number): boolean {
    return this.$get(name) !== undefined;
  }

  /** Sets a colour. */
  SetColor(name: string | number, value: ReadonlyColor): void {
    this.$set(name, colorFor(this, value));
  }

  /** A colour; clear if it is not set. */
  GetColor(name: string | number): Color {
    const { x, y, z, w } = this.GetVector(name);
    return new Color(x, y, z, w);
  }

  /** Sets a number. */
  SetFloat(name: string | number, value: number): void {
    this.$set(name, numberFor(this, value));
  }

  /** A number; 0 if it is not set. */
  GetFloat(name: string | number): number {
    const value = this.$get(name);
    return typeof value === 'number' ? value : 0;
  }

  /** Sets a whole number. */
  SetInt(name: string | number, value: number): void {
    this.SetFloat(name, value);
  }

  /** A number without its fraction; 0 if it is not set. */
  GetInt(name: string | number): number {
    return Math.trunc(this.GetFloat(name));
  }

  /** Sets a vector. */
  SetVector(name: string | number, value: AnyVector | ReadonlyVector4): void {
    this.$set(name, Vector4.from(value));
  }

  /** A vector; zero if it is not set. */
  GetVector(name: string | number): Vector4 {
    const value = this.$get(name);
    return value instanceof Vector4 || value instanceof Color ? Vector4.from(value) : new Vector4();
  }

  /** Sets a matrix. */
  SetMatrix(name: string | number, value: ReadonlyMatrix4x4): void {
    this.$set(name, value.clone());
  }

  /** A matrix; the identity if it is not set. */
  GetMatrix(name: string | number): Matrix4x4 {
    const value = this.$get(name);
    return (value instanceof Matrix4x4 ? value : Matrix4x4.identity).clone();
  }

  /** Sets a texture. */
  SetTexture(name: string | number, value: Texture | null): void {
    if (value != null && !(value instanceof Texture)) throw refusal(this, value, 'a Texture or null');
    this.$set(name, value);
  }

  /** A texture; null if it is not set. */
  GetTexture(name: string | number): Texture | null {
    const value = this.$get(name);
    return value instanceof Texture ? value : null;
  }

  /** Sets an array of numbers. */
  SetFloatArray(name: string | number, values: Iterable<number>): void {
    this.$set(name, [...values]);
  }

  /** An array of numbers; null if it is not set. */
  GetFloatArray(name: string | number): number[] | null {
    return (this.$get(name) as number[] | undefined)?.slice() ?? null;
  }

  /** Sets an array of vectors. */
  SetVectorArray(name: string | number, values: Iterable<AnyVector | ReadonlyVector4 | ReadonlyColor>): void {
    this.$set(name, Array.from(values, Vector4.from));
  }

  /** Sets an array of colours. */
  SetColorArray(name: string | number, values: Iterable<ReadonlyColor>): void {
    this.SetVectorArray(name, values);
  }

  /** An array of vectors; null if it is not set. */
  GetVectorArray(name: string | number): Vector4[] | null {
    return (this.$get(name) as Vector4[] | undefined)?.map(Vector4.from) ?? null;
  }

  $get(name: string | number): unknown {
    engineOf(this);
    return Object.hasOwn(this.$values, nameFrom(name)) ? this.$values[nameFrom(name)] : undefined;
  }

  $set(name: string | number, value: unknown): void {
    this.$values = { ...this.$values, [nameFrom(name)]: value };
    this.$changed();
  }
}

/** Values that one renderer uses in place of its material's, without a material of its own. */
export class MaterialPropertyBlock extends builtIn(ShaderProperties, { name: 'MaterialPropertyBlock' }) {
  /** Whether nothing is set. */
  get isEmpty(): boolean {
    return Object.keys(this.$values).length === 0;
  }

  /** Removes every value. */
  Clear(): void {
    this.$values = {};
  }

  /** Renderers keep a copy, so a change here shows nowhere. */
  override $changed(): void {}
}
