/* The shapes of Unity's 2D Object menu. They lie in a package, so no project holds their pictures. */
import { crc32, deflateSync } from 'node:zlib';
import type { Session } from '../session.js';
import { builtInPath } from './built-in-assets.js';

/** Each is white, and one unit wide. */
interface Shape {
  readonly name: string;
  readonly height: number;
  readonly pivotY?: number;
  /** How far inside the outline a point is, in units from the picture's centre. */
  depthAt(x: number, y: number): number;
}

const square: Shape = { name: 'Square', height: 1, depthAt: () => 1 };
const circle: Shape = { name: 'Circle', height: 1, depthAt: (x, y) => 0.5 - Math.hypot(x, y) };
const capsule: Shape = {
  name: 'Capsule',
  height: 2,
  depthAt: (x, y) => circle.depthAt(x, Math.max(Math.abs(y) - 0.5, 0)),
};
const triangle: Shape = {
  name: 'Triangle',
  height: 1,
  pivotY: Math.sqrt(3) / 6,
  depthAt: (x, y) => (Math.sqrt(3) * (0.5 - Math.abs(x)) - (y + 0.5)) / 2,
};

export const shapesByGuid: ReadonlyMap<string, Shape> = new Map([
  ['311925a002f4447b3a28927169b83ea6', square],
  ['48e93eef0688c4a259cb0eddcd8661f7', square],
  ['a86470a33a6bf42c4b3595704624658b', circle],
  ['207ee8102dd4143d288186ef0be518ee', capsule],
  ['75f5f34dc1b5347e0b8351032682f224', triangle],
]);

const pixelsPerUnit = 256;
const clamp = 1;

/** Adds the shape's picture, texture and sprite to the data, and gives the id of the one that `typeName` asks for. */
export function shapeAsset(shape: Shape, typeName: string, session: Session): string {
  const { name, height, pivotY = 0.5 } = shape;
  const [path, textureId] = [`${builtInPath}/${name}.png`, `${name} texture`];
  const size = [pixelsPerUnit, height * pixelsPerUnit];
  if (!session.drawings.has(path)) session.drawings.set(path, pictureOf(shape));
  const { assets } = session.dataOf(builtInPath);
  assets.set(textureId, {
    type: session.classes.builtIn('Texture2D', 'components'),
    factory: 'fromUrl',
    arguments: [{ $url: path }, ...size],
    properties: { name, wrapMode: clamp },
  });
  assets.set(name, {
    type: session.classes.builtIn('Sprite', 'components'),
    factory: 'Create',
    arguments: [{ $ref: `#${textureId}` }, { $Rect: [0, 0, ...size] }, { $Vector2: [0.5, pivotY] }, pixelsPerUnit],
    properties: { name },
  });
  return typeName.startsWith('Texture') ? textureId : name;
}

/** As a PNG. */
function pictureOf({ height, depthAt }: Shape): Buffer {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (kind: string, ...parts: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(kind), ...parts]);
    return [word(body.length - kind.length), body, word(crc32(body))];
  };
  const centres = (length: number) => Array.from({ length }, (_, index) => (index + 0.5 - length / 2) / pixelsPerUnit);
  const alphaAt = (x: number, y: number) =>
    Math.round(255 * Math.min(Math.max(depthAt(x, y) * pixelsPerUnit + 0.5, 0), 1));
  const [noFilter, eightBitGreyAndAlpha] = [0, Buffer.from([8, 4, 0, 0, 0])];
  const rows = centres(height * pixelsPerUnit)
    .reverse()
    .flatMap((y) => [noFilter, ...centres(pixelsPerUnit).flatMap((x) => [255, alphaAt(x, y)])]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', word(pixelsPerUnit), word(height * pixelsPerUnit), eightBitGreyAndAlpha),
    ...chunk('IDAT', deflateSync(Buffer.from(rows))),
    ...chunk('IEND'),
  ]);
}
