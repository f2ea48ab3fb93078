/* The assets that Unity makes from files that are not its own. Each has a fixed id. */

import type { AssetData, Json } from '../data.js';
import { namedIdsOf } from '../objects/model-file.js';
import { assetNameOf, extensionOf } from '../project-files.js';
import type { Session } from '../session.js';
import { type Mapping, mappingOf, mappingsOf, numberOf, textOf, type Value } from '../yaml/values.js';
import { shaderNameIn } from './material.js';
import { imageSize } from './media-headers.js';

type Entry = [id: string, data: AssetData];

const unread = Buffer.alloc(0);
const [textureId, firstSpriteId] = ['2800000', 21300000];

/** A file that cannot be read is reported, and gives an empty asset, so that scripts do not meet a null. */
export function importedAssetsOf(path: string, session: Session): Entry[] {
  const extension = extensionOf(path);
  const name = assetNameOf(path);
  const type = (className: string) => session.classes.builtIn(className, 'components');
  const read = () => session.findings.attempt(path, () => session.files.bytesOf(path)) ?? unread;
  if (/^(png|jpe?g|psd|tga|bmp|gif|tiff?|exr|hdr)$/.test(extension)) return textureAssets(path, read(), session);
  if (/^(wav|ogg|mp3|aiff?|flac)$/.test(extension)) {
    const properties = { name, length: 0 };
    session.sounds.set(path, properties);
    return [['8300000', { type: type('AudioClip'), properties }]];
  }
  if (/^([ot]tf|ttc|dfont)$/.test(extension)) return [['12800000', { type: type('Font'), properties: { name } }]];
  if (extension === 'shader')
    return [['4800000', { type: type('Shader'), factory: 'Find', arguments: [shaderNameIn(path, session)] }]];
  if (!/^(txt|json|csv|xml|bytes|html?|yaml|fnt|md)$/.test(extension)) return [];
  const content = (extension === 'bytes' ? undefined : textContent(path, session)) ?? {
    $bytes: read().toString('base64'),
  };
  return [['4900000', { type: session.classes.builtIn('TextAsset', ''), arguments: [content], properties: { name } }]];
}

/** Undefined if it is not all text. The asset then holds the bytes as they are, for scripts that read those. */
function textContent(path: string, { files, findings }: Session): Json | undefined {
  const decoded = findings.attempt(path, () => files.textOf(path));
  const text = decoded ? files.checked(path, decoded) : '';
  return decoded?.undecoded ? undefined : text;
}

function textureAssets(path: string, bytes: Buffer, session: Session): Entry[] {
  const settings = session.files.importSettingsOf(path);
  const { spriteMode, alignment, spritePivot: pivot, spriteBorder: border } = settings;
  const parts = spriteMode === '2' ? mappingsOf(mappingOf(settings.spriteSheet).sprites) : [];
  const size = imageSize(bytes, extensionOf(path));
  const reach = (start: string, length: string) =>
    parts
      .map(({ rect }) => mappingOf(rect))
      .reduce((end, rect) => Math.max(end, Math.ceil(numberOf(rect[start]) + numberOf(rect[length]))), 64);
  const [width, height] = size ?? [reach('x', 'width'), reach('y', 'height')];
  if (!size && bytes !== unread) {
    const message = `The size of the picture cannot be read, so it counts as ${width} by ${height}.`;
    session.findings.warn({ file: path }, 'unsupported-asset', message, 'Save it as PNG.');
  }
  const { filterMode, wrapMode, wrapU, aniso } = mappingOf(settings.textureSettings);
  // -1 stands for the default.
  const chosen = (value: Value | undefined) => (numberOf(value, -1) < 0 ? undefined : numberOf(value));
  if (bytes !== unread) session.copies.add(path);
  const texture: AssetData = {
    type: session.classes.builtIn('Texture2D', 'components'),
    factory: 'fromUrl',
    arguments: [{ $url: path }, width, height],
    properties: {
      name: assetNameOf(path),
      filterMode: chosen(filterMode),
      wrapMode: chosen(wrapU ?? wrapMode),
      anisoLevel: chosen(aniso),
    },
  };
  const whole = { name: assetNameOf(path), rect: { width: `${width}`, height: `${height}` } };
  if (spriteMode === '1' || spriteMode === '3')
    parts.push({ ...whole, alignment, pivot, border, internalID: `${firstSpriteId}` });
  const ids = new Map(namedIdsOf(settings).map(({ id, name }) => [name, id]));
  const sprites = parts.map((part, index): Entry => {
    const id = /^-?[1-9]\d*$/.test(textOf(part.internalID)) ? textOf(part.internalID) : ids.get(textOf(part.name));
    return [id ?? `${firstSpriteId + 2 * index}`, sprite(part, numberOf(settings.spritePixelsToUnits, 100), session)];
  });
  return [[textureId, texture], ...sprites];
}

/** By Unity's `SpriteAlignment`. After these comes "custom". */
const pivots = ['.5 .5', '0 1', '.5 1', '1 1', '0 .5', '1 .5', '0 0', '.5 0', '1 0'].map((pair) =>
  pair.split(' ').map(Number),
);

function sprite({ name, rect, alignment, pivot, border }: Mapping, pixelsPerUnit: number, session: Session): AssetData {
  const numbers = (value: Value | undefined, ...keys: string[]) => keys.map((key) => numberOf(mappingOf(value)[key]));
  return {
    type: session.classes.builtIn('Sprite', 'components'),
    factory: 'Create',
    arguments: [
      { $ref: `#${textureId}` },
      { $Rect: numbers(rect, 'x', 'y', 'width', 'height') },
      { $Vector2: pivots[numberOf(alignment)] ?? numbers(pivot, 'x', 'y') },
      pixelsPerUnit,
      0,
      0,
      { $Vector4: numbers(border, 'x', 'y', 'z', 'w') },
    ],
    properties: { name: textOf(name) },
  };
}
