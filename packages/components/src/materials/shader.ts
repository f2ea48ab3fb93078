import { Asset, currentEngine, isAlive } from '#facade';
import { builtIn } from '#schema';
import { hashOfName } from '../name-hash.js';
import { MaterialPropertyBlock } from './shader-properties.js';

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

/** A function that calls a method of the current world's global values. */
function onGlobals<Name extends keyof MaterialPropertyBlock>(method: Name): MaterialPropertyBlock[Name] {
  return ((...args: unknown[]) => {
    const { values } = currentEngine().service(Globals);
    return Reflect.apply(values[method] as () => unknown, values, args);
  }) as never;
}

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
  static SetGlobalFloat = onGlobals('SetFloat');

  /** What `SetGlobalFloat` was given. */
  static GetGlobalFloat = onGlobals('GetFloat');

  /** Keeps a colour for the current world. No material uses it. */
  static SetGlobalColor = onGlobals('SetColor');

  /** What `SetGlobalColor` was given. */
  static GetGlobalColor = onGlobals('GetColor');

  /** Keeps a vector for the current world. No material uses it. */
  static SetGlobalVector = onGlobals('SetVector');

  /** What `SetGlobalVector` was given. */
  static GetGlobalVector = onGlobals('GetVector');

  /** Keeps a matrix for the current world. No material uses it. */
  static SetGlobalMatrix = onGlobals('SetMatrix');

  /** What `SetGlobalMatrix` was given. */
  static GetGlobalMatrix = onGlobals('GetMatrix');

  /** Keeps a texture for the current world. No material uses it. */
  static SetGlobalTexture = onGlobals('SetTexture');

  /** What `SetGlobalTexture` was given. */
  static GetGlobalTexture = onGlobals('GetTexture');
}
