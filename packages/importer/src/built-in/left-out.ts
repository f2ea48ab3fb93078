/* Reports the settings of Unity's components that affect how a game runs, but that playerloop does not have. */
import type { Recipe } from '../values/properties.js';
import type { ValueReader } from '../values/value-reader.js';
import { fileIdOf, type Mapping, mappingOf, mappingsOf, textOf, type Value } from '../yaml/values.js';

const allLayers = '4294967295';

/** By key: the value with which nothing is lost. A mask counts by its bits, a curve by its scalar and a reference by its id. */
const neutralValues: Readonly<Record<string, string>> = {
  m_LayerOverridePriority: '0',
  m_ForceSendLayers: allLayers,
  m_ForceReceiveLayers: allLayers,
  m_ContactCaptureLayers: allLayers,
  m_CallbackLayers: allLayers,
  m_UseAdjacentStartPoint: '0',
  m_UseAdjacentEndPoint: '0',
  m_TileOrientation: '0',
  m_TargetTexture: '0',
  m_BlockingObjects: '0',
  m_CharacterValidation: '0',
  startDelay: '0',
};

function summaryOf(value: Value): string {
  const { m_Bits, scalar } = mappingOf(value);
  return typeof value === 'string' ? value : textOf(m_Bits ?? scalar) || fileIdOf(value);
}

const hasListeners = (value: Value) =>
  mappingsOf(mappingOf(mappingOf(value).m_PersistentCalls).m_Calls).some(({ m_Target }) => fileIdOf(m_Target) !== '0');

/** Warns of each such key of a built-in component that its recipe does not read, and of the listeners of such an event. */
export function reportLeftOut(
  recipe: Recipe,
  fields: Mapping,
  reader: ValueReader,
  changed?: ReadonlySet<string>,
): void {
  for (const key in fields) {
    const value = fields[key] ?? '';
    const isLost = Object.hasOwn(neutralValues, key) ? summaryOf(value) !== neutralValues[key] : hasListeners(value);
    if (!isLost || changed?.has(key) === false || recipe.properties.some(([, { keys }]) => keys.includes(key)))
      continue;
    const message = `is left out, as playerloop's ${recipe.class.name} has no such setting.`;
    reader.warn('unsupported-value', message, 'Check that the simulation does not depend on it.', key);
  }
}
