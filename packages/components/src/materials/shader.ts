import { Asset, currentEngine, isAlive } from '#facade';
import type { AnyVector, Color, Matrix4x4, ReadonlyColor, ReadonlyMatrix4x4, ReadonlyVector4, Vector4 } from '#math';
import { builtIn } from '#schema';
import { hashOfName } from '../name-hash.js';
import { MaterialPropertyBlock } from './shader-properties.js';
import type { Texture } from './texture.js';

class Shaders {
  readonly shaders = new Map<string, Shader>();
}

class Globals {
  static readonly $stateName = 'Shader';
  readonly values = new MaterialPropertyBlock();

  get $extraState(): object | undefined {
    return this.values.isEmpty ? undefined : { globals: this.values };
  }
}

const globals = () => currentEngine().service(Globals).values;

/** The name of a shader. No shader's code is read or run. */
export class Shader extends builtIn(Asset, { name: 'Shader' }) {
  /** The current world's shader of this name. Every name has one. */
  static Find(name: string): Shader {
    const { shaders } = currentEngine().service(Shaders);
    if (!isAlive(shaders.get(name))) shaders.set(name, Object.assign(new Shader(), { name }));
    return shaders.get(name) as Shader;
  }

  /** The number that stands for a property's name. It needs no world. */
  static PropertyToID(name: string): number {
    return hashOfName(name);
  }

  /** Keeps a number for the current world. No material uses it. */
  static SetGlobalFloat(name: string | number, value: number): void {
    globals().SetFloat(name, value);
  }

  /** What `SetGlobalFloat` was given. */
  static GetGlobalFloat(name: string | number): number {
    return globals().GetFloat(name);
  }

  /** Keeps a colour for the current world. No material uses it. */
  static SetGlobalColor(name: string | number, value: ReadonlyColor): void {
    globals().SetColor(name, value);
  }

  /** What `SetGlobalColor` was given. */
  static GetGlobalColor(name: string | number): Color {
    return globals().GetColor(name);
  }

  /** Keeps a vector for the current world. No material uses it. */
  static SetGlobalVector(name: string | number, value: AnyVector | ReadonlyVector4): void {
    globals().SetVector(name, value);
  }

  /** What `SetGlobalVector` was given. */
  static GetGlobalVector(name: string | number): Vector4 {
    return globals().GetVector(name);
  }

  /** Keeps a matrix for the current world. No material uses it. */
  static SetGlobalMatrix(name: string | number, value: ReadonlyMatrix4x4): void {
    globals().SetMatrix(name, value);
  }

  /** What `SetGlobalMatrix` was given. */
  static GetGlobalMatrix(name: string | number): Matrix4x4 {
    return globals().GetMatrix(name);
  }

  /** Keeps a texture for the current world. No material uses it. */
  static SetGlobalTexture(name: string | number, value: Texture | null): void {
    globals().SetTexture(name, value);
  }

  /** What `SetGlobalTexture` was given. */
  static GetGlobalTexture(name: string | number): Texture | null {
    return globals().GetTexture(name);
  }
}
