import { type AssetData, calls, type Json, type Properties } from '../data.js';
import { ModelFile } from '../objects/model-file.js';
import type { ValueReader } from '../values/value-reader.js';
import type { Document } from '../yaml/documents.js';
import { type Mapping, mappingOf, mappingsOf, numberOf, textOf } from '../yaml/values.js';

/** The bytes of one component of a vertex, by its format's number. Format 0 is a float. */
const formatSizes = [4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4];

export function mesh({ fields }: Document, reader: ValueReader): AssetData {
  const { session, file } = reader;
  const type = session.classes.builtIn('Mesh', 'components');
  const name = textOf(fields.m_Name);
  if (!(file instanceof ModelFile)) {
    const geometry = geometryOf(fields, reader);
    if (!geometry)
      reader.warn(
        'unsupported-asset',
        'are compressed or damaged, so the mesh is empty.',
        'Turn off its compression.',
        'vertices',
      );
    return { type, properties: { name, ...geometry } };
  }
  session.copies.add(file.path);
  const { globalScale, useFileScale } = mappingOf(session.files.importSettingsOf(file.path).meshes);
  return {
    type,
    factory: 'fromUrl',
    arguments: [
      { $url: file.path },
      textOf(fields.part),
      ...boundsOf(file, numberOf(globalScale, 1), useFileScale !== '0'),
    ],
    properties: { name, importScale: numberOf(globalScale, 1), useFileScale: useFileScale !== '0' },
  };
}

function boundsOf({ single }: ModelFile, globalScale: number, useFileScale: boolean): Json[] {
  if (!single) return [];
  const { min, max, metresPerUnit } = single;
  const parts = [...min.map((low, i) => (low + max[i]) / 2), ...min.map((low, i) => max[i] - low)];
  return [
    { $Bounds: parts.map((part) => Number((part * globalScale * (useFileScale ? metresPerUnit : 1)).toPrecision(7))) },
  ];
}

function geometryOf(fields: Mapping, reader: ValueReader): Properties | undefined {
  const { m_VertexCount, m_Channels, _typelessdata } = mappingOf(fields.m_VertexData);
  const bytes = Buffer.from(textOf(_typelessdata), 'hex');
  const count = numberOf(m_VertexCount);
  const channels = mappingsOf(m_Channels).map(({ stream, offset, format, dimension }) => ({
    offset: numberOf(offset) & 255,
    isFloat: format === '0',
    isSaved: (numberOf(dimension) & 15) > 0,
    size: stream === '0' ? (numberOf(dimension) & 15) * (formatSizes[numberOf(format)] ?? 4) : 0,
  }));
  const stride = channels.reduce((end, { offset, size }) => (size > 0 ? Math.max(end, offset + size) : end), 0);
  if (stride === 0 || count < 1 || count * stride > bytes.length) return undefined;
  const read = (name: string, index: number, tag: string, width: number): Json | undefined => {
    const { offset, isFloat, isSaved, size } = channels[index] ?? { offset: 0, size: 0 };
    if (!isFloat || size < 4 * width) {
      const message = 'are left out, as they are not plain floats in the first vertex stream.';
      if (isSaved) reader.warn('unsupported-value', message, 'Turn off vertex compression.', name);
      return undefined;
    }
    const part = (at: number) => Number(bytes.readFloatLE(at).toPrecision(8)) || 0;
    return Array.from({ length: count }, (_, vertex) => ({
      [tag]: Array.from({ length: width }, (_, i) => part(vertex * stride + offset + 4 * i)),
    }));
  };
  const vertices = read('vertices', 0, '$Vector3', 3);
  const parts = subMeshesOf(fields);
  if (!vertices || parts.some((indices) => indices.some((index) => index >= count))) return undefined;
  // Tangents moved ahead of the colours and coordinates in 2018, when there came to be 14 channels.
  const [tangents, colors] = channels.length > 8 ? [2, 3] : [channels.length === 6 ? 5 : 7, 2];
  if (mappingsOf(fields.m_SubMeshes).some(({ topology }) => numberOf(topology) !== 0)) {
    const message = 'are read from a sub-mesh that holds quads, lines or points.';
    reader.warn('unsupported-value', message, 'Make it of triangles.', 'triangles');
  }
  return {
    indexFormat: numberOf(fields.m_IndexFormat) & 1,
    vertices,
    normals: read('normals', 1, '$Vector3', 3),
    tangents: read('tangents', tangents, '$Vector4', 4),
    colors: read('colors', colors, '$Color', 4),
    ...Object.fromEntries(
      ['uv', 'uv2', 'uv3', 'uv4'].map((name, i) => [
        name,
        colors + 1 + i === tangents ? undefined : read(name, colors + 1 + i, '$Vector2', 2),
      ]),
    ),
    subMeshCount: Math.max(1, parts.length),
    SetTriangles: calls(parts.map((indices, place) => [indices, place])),
  };
}

function subMeshesOf(fields: Mapping): number[][] {
  const bytes = Buffer.from(textOf(fields.m_IndexBuffer), 'hex');
  const width = fields.m_IndexFormat === '1' ? 4 : 2;
  return mappingsOf(fields.m_SubMeshes).map(({ firstByte, indexCount, baseVertex }) => {
    const own = bytes.subarray(numberOf(firstByte) >>> 0);
    const length = 3 * Math.floor(Math.min(numberOf(indexCount), own.length / width) / 3);
    return Array.from({ length }, (_, i) => own.readUIntLE(i * width, width) + (numberOf(baseVertex) >>> 0));
  });
}
