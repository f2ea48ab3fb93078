import {
  builtInValueOf,
  calls,
  type ImportFile,
  type Json,
  type Mapping,
  mappingOf,
  mappingsOf,
  numberOf,
  type Property,
  type Value,
  type ValueReader,
} from '#importer';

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

const cells = {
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
};

export const additions: ImportFile['additions'] = {
  // Each tile stretches the bounds, so the saved ones come last.
  Tilemap: ({ origin, size, ...others }) => ({ ...others, ...cells, origin, size }),
};
