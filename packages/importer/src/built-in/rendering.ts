import { calls, type Json } from '../data.js';
import {
  arrayOf,
  bool,
  color,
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
  vector3,
} from '../values/properties.js';
import { builtInValueOf } from '../values/structs.js';
import type { ValueReader } from '../values/value-reader.js';
import { listOf, type Mapping, mappingOf, mappingsOf, numberOf, type Value } from '../yaml/values.js';
import { component } from './classes.js';
import { particleSystem } from './particles.js';

const renderer = {
  enabled,
  sharedMaterials: arrayOf({ kind: 'reference', name: 'Material' }, 'm_Materials'),
  sortingLayerID: int(),
  sortingOrder: int(),
  shadowCastingMode: int('m_CastShadows'),
  receiveShadows: bool(),
};
const line = {
  ...renderer,
  numCornerVertices: int('m_Parameters.numCornerVertices'),
  numCapVertices: int('m_Parameters.numCapVertices'),
  alignment: int('m_Parameters.alignment'),
  textureMode: int('m_Parameters.textureMode'),
  widthMultiplier: real('m_Parameters.widthMultiplier'),
  widthCurve: struct('AnimationCurve', 'm_Parameters.widthCurve'),
  colorGradient: struct('Gradient', 'm_Parameters.colorGradient'),
  // Before 5.5, in place of the curve and the gradient.
  startWidth: real('m_Parameters.startWidth', 'm_StartWidth'),
  endWidth: real('m_Parameters.endWidth', 'm_EndWidth'),
  startColor: color('m_Parameters.m_StartColor', 'm_Colors.m_Color[0]'),
  endColor: color('m_Parameters.m_EndColor', 'm_Colors.m_Color[4]'),
};

/** One call for each cell, with the item that the cell's `indexKey` picks from a shared array, unless that is `usual`. */
function perCell(
  arrayKey: string,
  indexKey: string,
  convert: (item: Value, reader: ValueReader) => Json | undefined,
  usual: Json,
): Property {
  return {
    keys: ['m_Tiles', arrayKey],
    read(fields, reader) {
      const items = mappingsOf(fields[arrayKey]).map(({ m_Data = '' }) => convert(m_Data, reader));
      const unusual = items.map((item) => (JSON.stringify(item) === JSON.stringify(usual) ? undefined : item));
      return cellCalls(fields, (cell) => unusual[numberOf(cell[indexKey], -1)]);
    },
  };
}

function cellCalls(fields: Mapping, argumentOf: (cell: Mapping) => Json | undefined): Json | undefined {
  return calls(
    mappingsOf(fields.m_Tiles).flatMap(({ first = '', second }) => {
      const [place, argument] = [builtInValueOf('Vector3Int', first), argumentOf(mappingOf(second))];
      return argument !== undefined ? [[place, argument]] : [];
    }),
  );
}

const identity = { $Matrix4x4: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] };
const lockColor = 1;

const tilemap = {
  color: color(),
  tileAnchor: vector3(),
  SetTile: perCell('m_TileAssetArray', 'm_TileIndex', (item, reader) => reader.reference(item, 'TileBase'), null),
  SetTileFlags: {
    keys: ['m_Tiles'],
    read: (fields: Mapping) =>
      cellCalls(fields, (cell) => {
        const flags = numberOf(cell.m_AllTileFlags ?? cell.m_TileFlags, lockColor) & 15;
        return flags === lockColor ? undefined : flags;
      }),
  },
  SetColor: perCell('m_TileColorArray', 'm_TileColorIndex', (item) => builtInValueOf('Color', item), {
    $Color: [1, 1, 1, 1],
  }),
  SetTransformMatrix: perCell(
    'm_TileMatrixArray',
    'm_TileMatrixIndex',
    (item) => builtInValueOf('Matrix4x4', item),
    identity,
  ),
  origin: struct('Vector3Int'),
  size: struct('Vector3Int'),
};

/** By class id. */
export const renderingComponents: Readonly<Record<number, Recipe>> = {
  81: component('AudioListener', { enabled }),
  82: component('AudioSource', {
    enabled,
    clip: {
      keys: ['m_audioClip', 'm_Resource'],
      read: (fields, reader) =>
        reader.reference(fields.m_audioClip, 'AudioClip') ?? reader.reference(fields.m_Resource, 'AudioClip'),
    },
    outputAudioMixerGroup: unless(null, reference('AudioMixerGroup', 'OutputAudioMixerGroup')),
    playOnAwake: bool(),
    volume: real(),
    pitch: real(),
    loop: bool('Loop'),
    mute: bool('Mute'),
    priority: int('Priority'),
    panStereo: real('Pan2D'),
    dopplerLevel: real('DopplerLevel'),
    rolloffMode: int(),
    minDistance: real('MinDistance'),
    maxDistance: real('MaxDistance'),
    spatialBlend: from((curve) => numberOf(mappingsOf(curve)[0]?.value), 'panLevelCustomCurve.m_Curve'),
  }),
  95: component('Animator', {
    enabled,
    runtimeAnimatorController: reference('RuntimeAnimatorController', 'm_Controller'),
    applyRootMotion: bool(),
    updateMode: unless(0, int()),
  }),
  96: component('TrailRenderer', {
    ...line,
    time: real(),
    minVertexDistance: real(),
    emitting: bool(),
    autodestruct: bool(),
  }),
  102: component('TextMesh', {
    text: text(),
    font: reference('Font'),
    color: color(),
    fontSize: int(),
    fontStyle: int(),
    characterSize: real(),
    richText: bool(),
    anchor: int(),
  }),
  120: component('LineRenderer', {
    ...line,
    positions: arrayOf({ kind: 'builtIn', name: 'Vector3' }),
    useWorldSpace: bool(),
    loop: bool(),
  }),
  198: particleSystem,
  199: component('ParticleSystemRenderer', renderer),
  210: component('SortingGroup', { enabled, sortingLayerID: int(), sortingOrder: int(), sortAtRoot: bool() }),
  156049354: component('Grid', {
    enabled,
    cellSize: vector3(),
    cellGap: vector3(),
    cellLayout: int(),
    cellSwizzle: int(),
  }),
  483693784: component('TilemapRenderer', renderer),
  1839735485: component('Tilemap', { enabled, ...tilemap }),
};

export const tile = component('Tile', {
  name: text(),
  sprite: reference('Sprite'),
  color: color(),
  transform: struct('Matrix4x4'),
  gameObject: reference('GameObject', 'm_InstancedGameObject'),
  flags: int(),
  colliderType: int(),
});

/** The RuleTile of Unity's 2D extras, as the plain tile that it is where no rule fits. */
export const ruleTile = component('Tile', {
  name: text(),
  sprite: reference('Sprite', 'm_DefaultSprite'),
  gameObject: reference('GameObject', 'm_DefaultGameObject'),
  colliderType: int('m_DefaultColliderType'),
  flags: from((rules, reader) => {
    if (listOf(rules).length > 0)
      reader.warn(
        'unsupported-asset',
        'are not applied, so each cell has the default sprite.',
        'If the look matters, paint plain tiles.',
        'm_TilingRules',
      );
    return undefined;
  }, 'm_TilingRules'),
});
