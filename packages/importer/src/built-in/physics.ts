import { calls } from '../data.js';
import {
  arrayOf,
  bool,
  enabled,
  from,
  int,
  type Property,
  type Recipe,
  real,
  reference,
  struct,
  text,
  unless,
  vector2,
  vector3,
} from '../values/properties.js';
import { builtInValueOf } from '../values/structs.js';
import { listOf, mappingOf, numberOf, textOf } from '../yaml/values.js';
import { physical } from './classes.js';

const layerOverride = unless({ $LayerMask: 0 }, struct('LayerMask'));
const layerOverrides = { includeLayers: layerOverride, excludeLayers: layerOverride };
const collider = {
  enabled,
  ...layerOverrides,
  isTrigger: bool(),
  sharedMaterial: reference('PhysicMaterial', 'm_Material'),
};
const collider2D = {
  enabled,
  ...layerOverrides,
  isTrigger: bool(),
  offset: vector2('m_Offset', 'm_Center'),
  density: real(),
  sharedMaterial: reference('PhysicsMaterial2D', 'm_Material'),
  usedByEffector: bool(),
  usedByComposite: unless(false, bool('m_CompositeOperation', 'm_UsedByComposite')),
};
const polygonPaths = ['m_Points.m_Paths', 'm_Poly.m_Paths'];
const [kinematic, freezeRotation, simpleDrawMode] = [1, 4, 0];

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

/** By class id. */
export const physicsComponents: Readonly<Record<number, Recipe>> = {
  50: physical('Rigidbody2D', {
    bodyType: {
      keys: ['m_BodyType', 'm_IsKinematic'],
      read: (fields) => numberOf(fields.m_BodyType, fields.m_IsKinematic === '1' ? kinematic : 0),
    },
    ...layerOverrides,
    simulated: bool(),
    useFullKinematicContacts: bool(),
    mass: real(),
    useAutoMass: bool(),
    drag: real('m_LinearDamping', 'm_LinearDrag'),
    angularDrag: real('m_AngularDamping', 'm_AngularDrag'),
    gravityScale: real(),
    sharedMaterial: collider2D.sharedMaterial,
    interpolation: int('m_Interpolate'),
    sleepMode: int('m_SleepingMode'),
    collisionDetectionMode: int('m_CollisionDetection'),
    constraints: {
      keys: ['m_Constraints', 'm_FixedAngle'],
      read: (fields) => numberOf(fields.m_Constraints, fields.m_FixedAngle === '1' ? freezeRotation : 0),
    },
  }),
  54: physical('Rigidbody', {
    ...layerOverrides,
    mass: real(),
    drag: real('m_LinearDamping', 'm_Drag'),
    angularDrag: real('m_AngularDamping', 'm_AngularDrag'),
    useGravity: bool(),
    isKinematic: bool(),
    interpolation: int('m_Interpolate'),
    constraints: int(),
    collisionDetectionMode: int('m_CollisionDetection'),
    centerOfMass: {
      keys: ['m_ImplicitCom', 'm_CenterOfMass'],
      read: (fields) =>
        fields.m_ImplicitCom === '0' ? builtInValueOf('Vector3', fields.m_CenterOfMass ?? '') : undefined,
    },
    inertiaTensor: {
      keys: ['m_ImplicitTensor', 'm_InertiaTensor'],
      read: (fields) =>
        fields.m_ImplicitTensor === '0' ? builtInValueOf('Vector3', fields.m_InertiaTensor ?? '') : undefined,
    },
  }),
  58: physical('CircleCollider2D', { ...collider2D, radius: real() }),
  60: physical('PolygonCollider2D', {
    ...collider2D,
    autoTiling: unless(false, bool()),
    pathCount: from((paths) => listOf(paths).length, ...polygonPaths),
    SetPath: from(
      (paths) =>
        calls(
          listOf(paths).map((path, i) => [i, listOf(path).map((point) => builtInValueOf('Vector2', point) ?? null)]),
        ),
      ...polygonPaths,
    ),
  }),
  61: physical('BoxCollider2D', {
    ...collider2D,
    offset: tiled(collider2D.offset),
    size: tiled(vector2()),
    autoTiling: unless(false, bool()),
    edgeRadius: real(),
  }),
  64: physical('MeshCollider', { ...collider, convex: bool(), sharedMesh: reference('Mesh', 'm_Mesh') }),
  65: physical('BoxCollider', { ...collider, center: vector3(), size: vector3() }),
  66: physical('CompositeCollider2D', collider2D),
  68: physical('EdgeCollider2D', {
    ...collider2D,
    points: arrayOf({ kind: 'builtIn', name: 'Vector2' }),
    edgeRadius: real(),
  }),
  70: physical('CapsuleCollider2D', { ...collider2D, size: vector2(), direction: int() }),
  75: physical('ConstantForce', {
    enabled,
    force: vector3(),
    relativeForce: vector3(),
    torque: vector3(),
    relativeTorque: vector3(),
  }),
  135: physical('SphereCollider', { ...collider, center: vector3(), radius: real() }),
  136: physical('CapsuleCollider', {
    ...collider,
    center: vector3(),
    radius: real(),
    height: real(),
    direction: int(),
  }),
  143: physical('CharacterController', {
    enabled,
    ...layerOverrides,
    center: vector3(),
    radius: real(),
    height: real(),
    sharedMaterial: unless(null, collider.sharedMaterial),
    slopeLimit: real(),
    stepOffset: real(),
    skinWidth: real(),
    minMoveDistance: real(),
  }),
  247: physical('ConstantForce2D', { enabled, force: vector2(), relativeForce: vector2(), torque: real() }),
  19719996: physical('TilemapCollider2D', collider2D),
};

/** By class id. */
export const physicsAssets: Readonly<Record<number, Recipe>> = {
  62: physical('PhysicsMaterial2D', { name: text(), friction: real(), bounciness: real() }),
  134: physical('PhysicMaterial', {
    name: text(),
    dynamicFriction: real(),
    staticFriction: real(),
    bounciness: real(),
    frictionCombine: int(),
    bounceCombine: int(),
  }),
};

/** The matrix is 32 little-endian masks in hex, one for each layer. */
const IgnoreLayerCollision = from((matrix) => {
  const bytes = Buffer.from(textOf(matrix), 'hex');
  const pairs = [];
  for (let a = 0; a < 32 && 4 * a + 4 <= bytes.length; a++)
    for (let b = a; b < 32; b++) if (!((bytes.readUInt32LE(4 * a) >>> b) & 1)) pairs.push([a, b, true]);
  return calls(pairs);
}, 'm_LayerCollisionMatrix');

export const physicsSettings = physical('Physics', {
  gravity: vector3(),
  bounceThreshold: real(),
  defaultMaxAngularSpeed: real('m_DefaultMaxAngularSpeed', 'm_DefaultMaxAngluarSpeed', 'm_MaxAngularVelocity'),
  sleepThreshold: real(),
  defaultContactOffset: real(),
  defaultSolverIterations: int('m_DefaultSolverIterations', 'm_SolverIterationCount'),
  defaultSolverVelocityIterations: int('m_DefaultSolverVelocityIterations', 'm_SolverVelocityIterations'),
  reuseCollisionCallbacks: bool(),
  queriesHitTriggers: bool('m_QueriesHitTriggers', 'm_RaycastsHitTriggers'),
  queriesHitBackfaces: bool(),
  autoSimulation: bool(),
  simulationMode: int(),
  autoSyncTransforms: bool(),
  IgnoreLayerCollision,
});

export const physics2DSettings = physical('Physics2D', {
  gravity: vector2(),
  velocityIterations: int(),
  positionIterations: int(),
  bounceThreshold: real('m_BounceThreshold', 'm_VelocityThreshold'),
  maxTranslationSpeed: real(),
  maxRotationSpeed: real(),
  defaultContactOffset: real(),
  reuseCollisionCallbacks: bool(),
  queriesHitTriggers: bool('m_QueriesHitTriggers', 'm_RaycastsHitTriggers'),
  queriesStartInColliders: bool('m_QueriesStartInColliders', 'm_RaycastsStartInColliders'),
  callbacksOnDisable: bool(),
  autoSimulation: bool(),
  simulationMode: int(),
  autoSyncTransforms: bool(),
  IgnoreLayerCollision,
});
