/* What Unity saves of bodies, colliders and the physics settings in a form that no schema can describe. */
import {
  bool,
  builtInValueOf,
  calls,
  float,
  from,
  type ImportFile,
  listOf,
  mappingOf,
  numberOf,
  type Property,
  struct,
  textOf,
  vector2,
} from '#importer';

const polygonPaths = ['m_Points.m_Paths', 'm_Poly.m_Paths'];
const [freezeRotation, simpleDrawMode] = [4, 0];

/**
 * A vector of a box. With auto tiling, the file holds it as it is for the plain sprite, and Unity stretches it to the
 * size at which the sprite is drawn. Colliders here do not follow their sprite, so the data holds it stretched.
 */
function tiled(plain: (name: string) => Property) {
  return (name: string): Property => {
    const { keys, read } = plain(name);
    return {
      keys: [...keys, 'm_AutoTiling', 'm_SpriteTilingProperty'],
      read(fields, reader) {
        const vector = read(fields, reader) as { $Vector2: number[] } | undefined;
        const { oldSize, newSize, drawMode } = mappingOf(fields.m_SpriteTilingProperty);
        if (!vector || fields.m_AutoTiling !== '1' || numberOf(drawMode) === simpleDrawMode) return vector;
        const stretch = (axis: string) =>
          numberOf(mappingOf(newSize)[axis], 1) / (numberOf(mappingOf(oldSize)[axis]) || 1);
        return { $Vector2: vector.$Vector2.map((part, axis) => part * stretch('xy'[axis])) };
      },
    };
  };
}

/** The matrix is 32 little-endian masks in hex, one for each layer. */
const IgnoreLayerCollision = from((matrix) => {
  const bytes = (textOf(matrix).match(/../g) ?? []).map((digits) => Number.parseInt(digits, 16));
  const pairs = [];
  for (let a = 0; a < 32 && 4 * a + 4 <= bytes.length; a++)
    for (let b = a; b < 32; b++) if (!((bytes[4 * a + (b >> 3)] >> (b & 7)) & 1)) pairs.push([a, b, true]);
  return calls(pairs);
}, 'm_LayerCollisionMatrix');

/** A vector that counts only where its flag says that it does not follow from the colliders. */
const explicit = (isImplicit: string, key: string): Property => ({
  keys: [isImplicit, key],
  read: (fields) => (fields[isImplicit] === '0' ? builtInValueOf('Vector3', fields[key] ?? '') : undefined),
});

export const additions: ImportFile['additions'] = {
  Rigidbody: {
    centerOfMass: explicit('m_ImplicitCom', 'm_CenterOfMass'),
    inertiaTensor: explicit('m_ImplicitTensor', 'm_InertiaTensor'),
  },
  Rigidbody2D: {
    constraints: {
      keys: ['m_Constraints', 'm_FixedAngle'],
      read: (fields) => numberOf(fields.m_Constraints, fields.m_FixedAngle === '1' ? freezeRotation : 0),
    },
  },
  BoxCollider2D: { offset: tiled(vector2('m_Offset', 'm_Center')), size: tiled(vector2()) },
  PolygonCollider2D: {
    pathCount: from((paths) => listOf(paths).length, ...polygonPaths),
    SetPath: from(
      (paths) =>
        calls(
          listOf(paths).map((path, i) => [i, listOf(path).map((point) => builtInValueOf('Vector2', point) ?? null)]),
        ),
      ...polygonPaths,
    ),
  },
  Physics: { IgnoreLayerCollision },
  Physics2D: { IgnoreLayerCollision },
};

export const valueTypes: ImportFile['valueTypes'] = {
  ContactFilter2D: {
    useTriggers: bool(),
    useLayerMask: bool(),
    useDepth: bool(),
    useOutsideDepth: bool(),
    useNormalAngle: bool(),
    useOutsideNormalAngle: bool(),
    layerMask: struct('LayerMask'),
    minDepth: float(),
    maxDepth: float(),
    minNormalAngle: float(),
    maxNormalAngle: float(),
  },
};
