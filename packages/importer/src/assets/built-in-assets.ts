/* The resources that come with Unity, by their fileID. */
import type { Session } from '../session.js';

/** The key of the data file that holds them. */
export const builtInPath = 'built-in';

/** In the order of `PrimitiveType`. */
const meshes = [10207, 10208, 10206, 10202, 10209, 10210];
const meshNames = ['Sphere', 'Capsule', 'Cylinder', 'Cube', 'Plane', 'Quad'];

const materials: Readonly<Record<number, string>> = { 10304: 'Default-Skybox', 10754: 'Sprites-Default' };
const sprites: Readonly<Record<number, string>> = {
  10901: 'Checkmark',
  10905: 'UISprite',
  10907: 'Background',
  10911: 'InputFieldBackground',
  10913: 'Knob',
  10915: 'DropdownArrow',
  10917: 'UIMask',
};

export const shaders: Readonly<Record<string, string>> = {
  7: 'Legacy Shaders/Diffuse',
  30: 'Legacy Shaders/Transparent/Diffuse',
  45: 'Standard (Specular setup)',
  46: 'Standard',
  106: 'Skybox/Procedural',
  10750: 'Unlit/Transparent',
  10752: 'Unlit/Texture',
  10753: 'Sprites/Default',
  10755: 'Unlit/Color',
  '933532a4fcc9baf4fa0491de14d08ed7': 'Universal Render Pipeline/Lit',
  '650dd9526735d5b46b79224bc6e94025': 'Universal Render Pipeline/Unlit',
};

/** The render pipeline's default materials, which lie in its package, as the fileIDs of Unity's own. */
export const pipelineMaterials = new Map([
  ['31321ba15b8f8eb4c954353edc038b1d', '10303'],
  ['a97c105638bdf8b4a8650670310a4cd3', '10754'],
  ['9dfc825aed78fcd4ba02077103263b40', '10754'],
]);

/** Adds it to the data, and gives its id there. Undefined if playerloop has none like it. */
export function builtInAsset(fileId: string, typeName: string, session: Session): string | undefined {
  const add = (type: string, name: string, factory?: string, argument: string | number = name) => {
    const made = factory ? { factory, arguments: [argument] } : { properties: { name } };
    session.dataOf(builtInPath).assets.set(name, { type: session.classes.builtIn(type, 'components'), ...made });
    return name;
  };
  const id = Number(fileId);
  const shape = meshes.indexOf(id);
  if (shape >= 0) return add('Mesh', meshNames[shape], 'builtIn', shape);
  if (typeName === 'Material') return add('Material', materials[id] ?? 'Default-Material', 'builtIn');
  if (typeName === 'Font') return add('Font', 'Arial');
  if (typeName === 'Shader' && id in shaders) return add('Shader', shaders[id], 'Find');
  return id in sprites ? add('Sprite', sprites[id], 'builtIn') : undefined;
}
