import { from, type ImportFile, numberOf, settingsIn, sortingLayersOf } from '#importer';

const sortingLayerName = from((id, { session }) => {
  const layers = numberOf(id) === 0 ? [] : sortingLayersOf(settingsIn('TagManager', session));
  return layers.find((layer) => layer.id === (numberOf(id) | 0))?.name;
}, 'm_SortingLayerID');

export const additions: ImportFile['additions'] = { Canvas: { sortingLayerName } };
