/* The little that is read of a binary FBX file, by finding its records' names. Its hierarchy is not read. */
import { inflateSync } from 'node:zlib';

/** What is known of a file with just one mesh, which Unity puts on the model's root. */
export interface SingleMesh {
  /** The root's scale. Blender writes 100. */
  readonly scale: readonly number[];
  /** The corners of the box around the vertices, in the file's units and on Unity's axes. */
  readonly min: readonly number[];
  readonly max: readonly number[];
  readonly metresPerUnit: number;
}

const maxVertexBytes = 256 * 1024 * 1024;

/** The numbers of the first property of that name after `start`. They follow its four strings. */
function propertyAfter(bytes: Buffer, start: number, name: string, count: number): number[] | undefined {
  let at = bytes.indexOf(name, start) - 5;
  if (at < 0) return undefined;
  for (let i = 0; i < 4; i++) at += 5 + bytes.readUInt32LE(at + 1);
  return Array.from({ length: count }, (_, i) => bytes.readDoubleLE(at + 9 * i + 1));
}

function onlyPlaceOf(bytes: Buffer, mark: string): number | undefined {
  const at = bytes.indexOf(mark);
  return at >= 0 && at === bytes.lastIndexOf(mark) ? at + mark.length : undefined;
}

/** Undefined for any other file, or a damaged one. */
export function singleMeshOf(bytes: Buffer): SingleMesh | undefined {
  const [model, vertices] = [onlyPlaceOf(bytes, '\0\x01Model'), onlyPlaceOf(bytes, '\x08Verticesd')];
  if (model === undefined || vertices === undefined) return undefined;
  try {
    const stored = bytes.subarray(vertices + 12, vertices + 12 + bytes.readUInt32LE(vertices + 8));
    const data = bytes.readUInt32LE(vertices + 4) ? inflateSync(stored, { maxOutputLength: maxVertexBytes }) : stored;
    const [min, max] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
    for (let i = 0; 8 * i < data.length; i++) {
      const value = data.readDoubleLE(8 * i) * (i % 3 === 0 ? -1 : 1);
      min[i % 3] = Math.min(min[i % 3], value);
      max[i % 3] = Math.max(max[i % 3], value);
    }
    const scale = propertyAfter(bytes, model, 'Lcl Scaling', 3) ?? [1, 1, 1];
    const metresPerUnit = (propertyAfter(bytes, 0, 'UnitScaleFactor', 1)?.[0] ?? 1) / 100;
    return [...min, ...max, ...scale, metresPerUnit].every(Number.isFinite)
      ? { scale, min, max, metresPerUnit }
      : undefined;
  } catch {
    return undefined;
  }
}
