import { currentEngine, isAlive } from '#facade';
import { Color, Mathf, type ReadonlyColor, type ReadonlyVector2, Vector2, type Vector2Like, Vector4 } from '#math';
import { bool, builtIn, color, int, list, reference, string, vector2 } from '#schema';
import { nameFrom } from '../name-hash.js';
import { Shader } from './shader.js';
import { ShaderProperties } from './shader-properties.js';
import { Texture } from './texture.js';

const builtInShaders: Readonly<Record<string, string>> = {
  'Sprites-Default': 'Sprites/Default',
  'Default-Skybox': 'Skybox/Procedural',
};

class BuiltInMaterials {
  readonly materials = new Map<string, Material>();
}

/** How a surface looks: a shader's name and its values. */
export class Material extends builtIn(ShaderProperties, {
  name: 'Material',
  properties: {
    /** Its shader. */
    shader: reference(() => Shader),
    /** When it is drawn: 2000 is opaque, and 3000 is transparent. */
    renderQueue: int(2000),
    /** Whether objects that share it may be drawn together. */
    enableInstancing: bool().noEffect(),
    /** The keywords that are switched on. */
    shaderKeywords: list(string()),
    color: color().handWritten(),
    mainTexture: reference(() => Texture).handWritten(),
    mainTextureOffset: vector2().handWritten(),
    mainTextureScale: vector2().handWritten(),
  },
}) {
  /** The renderer whose own copy it is. */
  $ownerId = 0;
  static override readonly $notState = ['$ownerId'];

  get $extraState(): object {
    return { isOwned: this.$ownerId !== 0 };
  }

  /** Makes one for a shader, "Standard" unless given, or a copy of another material. */
  constructor(source: Shader | Material = Shader.Find('Standard')) {
    super();
    if (source instanceof Material) this.CopyPropertiesFromMaterial(source);
    this.shader = source instanceof Material ? source.shader : source;
    this.name = source?.name ?? '';
  }

  /** The current world's shared material for primitives, for sprites, or for the sky. */
  static builtIn(name: 'Default-Material' | 'Sprites-Default' | 'Default-Skybox'): Material {
    const { materials } = currentEngine().service(BuiltInMaterials);
    if (!isAlive(materials.get(name))) {
      const shader = Shader.Find(builtInShaders[name] ?? 'Standard');
      materials.set(name, Object.assign(new Material(shader), { name }));
    }
    return materials.get(name) as Material;
  }

  /** The main colour, white at first: "_BaseColor" if that is set, and else "_Color". */
  get color(): ReadonlyColor {
    return this.GetColor(this.#colorName);
  }
  set color(color: ReadonlyColor) {
    this.SetColor(this.#colorName, color);
  }

  /** The main texture: "_BaseMap" if that is set, and else "_MainTex". */
  get mainTexture(): Texture | null {
    return this.GetTexture(this.#textureName);
  }
  set mainTexture(texture: Texture | null) {
    this.SetTexture(this.#textureName, texture);
  }

  /** How far the main texture is shifted. */
  get mainTextureOffset(): ReadonlyVector2 {
    return this.GetTextureOffset(this.#textureName);
  }
  set mainTextureOffset(offset: Vector2Like) {
    this.SetTextureOffset(this.#textureName, offset);
  }

  /** How often the main texture repeats. */
  get mainTextureScale(): ReadonlyVector2 {
    return this.GetTextureScale(this.#textureName);
  }
  set mainTextureScale(scale: Vector2Like) {
    this.SetTextureScale(this.#textureName, scale);
  }

  /** How far a texture is shifted. */
  GetTextureOffset(name: string | number): Vector2 {
    const { z, w } = this.#placementOf(name);
    return new Vector2(z, w);
  }

  /** Shifts a texture. */
  SetTextureOffset(name: string | number, value: Vector2Like): void {
    this.$set(`${nameFrom(name)}_ST`, Object.assign(this.#placementOf(name), { z: value.x, w: value.y }));
  }

  /** How often a texture repeats. */
  GetTextureScale(name: string | number): Vector2 {
    return Vector2.from(this.#placementOf(name));
  }

  /** Makes a texture repeat. */
  SetTextureScale(name: string | number, value: Vector2Like): void {
    this.$set(`${nameFrom(name)}_ST`, Object.assign(this.#placementOf(name), { x: value.x, y: value.y }));
  }

  /** Adds to `shaderKeywords`. */
  EnableKeyword(keyword: string): void {
    if (!this.IsKeywordEnabled(keyword)) this.shaderKeywords = [...this.shaderKeywords, keyword];
  }

  /** Takes from `shaderKeywords`. */
  DisableKeyword(keyword: string): void {
    this.shaderKeywords = this.shaderKeywords.filter((other) => other !== keyword);
  }

  /** Whether `shaderKeywords` has it. */
  IsKeywordEnabled(keyword: string): boolean {
    return this.shaderKeywords.includes(keyword);
  }

  /** Keeps a tag for `GetTag`. An empty value takes it away. */
  SetOverrideTag(tag: string, value: string): void {
    this.$set(`tag ${tag}`, value);
  }

  /** What `SetOverrideTag` was given. A shader's own tags are unknown. */
  GetTag(tag: string, _searchFallbacks?: boolean, defaultValue = ''): string {
    return (this.$get(`tag ${tag}`) as string | undefined) || defaultValue;
  }

  /** It does nothing, as `GL` draws in plain colours, and gives true. */
  SetPass(_pass: number): boolean {
    return true;
  }

  /** Takes another's values and keywords, but not its shader. */
  CopyPropertiesFromMaterial(source: Material): void {
    const { $values, shaderKeywords, renderQueue, enableInstancing } = source;
    Object.assign(this, { $values, shaderKeywords, renderQueue, enableInstancing });
    this.$changed();
  }

  /** Takes the colours and numbers between those of two materials. */
  Lerp(start: Material, end: Material, t: number): void {
    for (const name of Object.keys({ _Color: 0, ...start.$values })) {
      const [from, to] = [start.$get(name), end.$get(name)];
      if (from instanceof Color && to instanceof Color) this.$set(name, Color.Lerp(from, to, t));
      else if (typeof from === 'number' && typeof to === 'number') this.$set(name, Mathf.Lerp(from, to, t));
    }
  }

  override $get(name: string | number): unknown {
    return super.$get(name) ?? (nameFrom(name) === '_Color' ? Color.white : undefined);
  }

  get #colorName(): string {
    return this.HasProperty('_BaseColor') ? '_BaseColor' : '_Color';
  }

  get #textureName(): string {
    return this.HasProperty('_BaseMap') ? '_BaseMap' : '_MainTex';
  }

  #placementOf(texture: string | number): Vector4 {
    const name = `${nameFrom(texture)}_ST`;
    return this.HasProperty(name) ? this.GetVector(name) : new Vector4(1, 1, 0, 0);
  }
}
