/* The files in ProjectSettings, as the data of project.json. */
import { calls, type Json, type Properties, unlessEmpty } from './data.js';
import { ObjectFile } from './objects/object-file.js';
import type { Session } from './session.js';
import { readProperties } from './values/properties.js';
import { ValueReader } from './values/value-reader.js';
import {
  flagOf,
  isMapping,
  listOf,
  type Mapping,
  mappingOf,
  mappingsOf,
  numberOf,
  textOf,
  type Value,
} from './yaml/values.js';

/** Which physics engines a project needs. */
export interface PhysicsUse {
  readonly in2D: boolean;
  readonly in3D: boolean;
}

const pathOf = (name: string) => `ProjectSettings/${name}.asset`;

/** Empty if the file is not there, or, with a finding, if it cannot be read. */
export function settingsIn(name: string, { files, findings }: Pick<Session, 'files' | 'findings'>): Mapping {
  const path = pathOf(name);
  const documents = files.paths.includes(path) ? findings.attempt(path, () => files.documentsOf(path).documents) : [];
  return mappingOf(documents?.[0]?.fields);
}

export function sortingLayersOf(tags: Mapping): { name: string; id: number }[] {
  return mappingsOf(tags.m_SortingLayers).map(({ name, uniqueID }) => ({
    name: textOf(name),
    id: numberOf(uniqueID) | 0,
  }));
}

export function projectSettings(session: Session, physics: PhysicsUse): Properties {
  /** A wrong value costs only what is read from its file. */
  const read = <T>(name: string, convert: (fields: Mapping) => T) =>
    session.findings.attempt(pathOf(name), () => convert(settingsIn(name, session)));
  const { productName, companyName, bundleVersion } = settingsIn('ProjectSettings', session);
  const statics: Record<string, Properties> = {};
  const addStatics = (name: string, entryPoint: string, properties: Properties = {}) => {
    if (unlessEmpty(properties)) statics[session.classes.builtIn(name, entryPoint)] = properties;
  };
  const addPhysics = (file: string, name: string, defaults: Properties) => {
    const reader = new ValueReader(session, new ObjectFile(pathOf(file)), () => ({ file: pathOf(file) }));
    const fields = settingsIn(file, session);
    addStatics(name, 'physics', {
      ...(fields.m_Gravity && defaults),
      ...readProperties(session.recipes.named(name), fields, reader),
    });
  };
  addStatics('Time', '', read('TimeManager', timeOf));
  addStatics(
    'AudioListener',
    'components',
    read('AudioManager', ({ m_Volume }) => ({ volume: numberOf(m_Volume, 1) === 1 ? undefined : numberOf(m_Volume) })),
  );
  addStatics('QualitySettings', 'components', read('QualitySettings', qualityOf));
  const sortingLayers = read('TagManager', sortingLayersOf) ?? [];
  if (sortingLayers.length > 1) addStatics('SortingLayer', 'components', { define: calls([[sortingLayers]]) });
  // Before there was a setting, in 2017.2, every query saw the latest transforms.
  if (physics.in3D) addPhysics('DynamicsManager', 'Physics', { autoSyncTransforms: true });
  if (physics.in2D) addPhysics('Physics2DSettings', 'Physics2D', { autoSyncTransforms: true });
  const optional = (value: Value | undefined) => textOf(value) || undefined;
  return {
    application: unlessEmpty({
      productName: optional(productName),
      companyName: optional(companyName),
      version: optional(bundleVersion),
    }),
    layers: read('TagManager', layersOf),
    axes: read('InputManager', ({ m_Axes }) => unlessEmpty(axesOf(mappingsOf(m_Axes)))),
    statics: unlessEmpty(statics),
  };
}

function timeOf(fields: Mapping): Properties {
  const step = fields['Fixed Timestep'];
  // Since 6.3, it is a count of ticks at a rate.
  const { m_Numerator, m_Denominator } = mappingOf(mappingOf(step).m_Rate);
  const ticks = (numberOf(mappingOf(step).m_Count) * numberOf(m_Denominator, 1)) / numberOf(m_Numerator, 1);
  const positive = (value: number) => (value > 0 && Number.isFinite(value) ? value : undefined);
  return {
    fixedDeltaTime: positive(isMapping(step) ? Number(ticks.toPrecision(6)) : numberOf(step)),
    maximumDeltaTime: positive(numberOf(fields['Maximum Allowed Timestep'])),
    timeScale: numberOf(fields.m_TimeScale, 1) === 1 ? undefined : numberOf(fields.m_TimeScale),
  };
}

/** Those of the level that a desktop player starts with. */
function qualityOf({ m_QualitySettings, m_PerPlatformDefaultQuality, m_CurrentQuality }: Mapping): Properties {
  const level =
    mappingsOf(m_QualitySettings)[numberOf(mappingOf(m_PerPlatformDefaultQuality).Standalone ?? m_CurrentQuality)];
  const names = ['vSyncCount', 'antiAliasing', 'shadowDistance'].filter((name) => level?.[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, numberOf(level[name])]));
}

function layersOf(tags: Mapping): string[] | undefined {
  const names = Array.from({ length: 32 }, (_, i) =>
    textOf(listOf(tags.layers)[i] ?? tags[`Builtin Layer ${i}`] ?? tags[`User Layer ${i}`]),
  );
  return unlessEmpty(names.slice(0, names.findLastIndex(Boolean) + 1));
}

/** Unity lets several entries share a name. Their keys are joined, and a joystick's axis is left to the host. */
function axesOf(entries: readonly Mapping[]): Properties {
  const axes = new Map<string, Record<string, Json>>();
  for (const entry of entries.toSorted((a, b) => numberOf(a.type) - numberOf(b.type))) {
    const name = textOf(entry.m_Name);
    if (name === '') continue;
    const isMouse = entry.type === '1';
    const axis = axes.get(name) ?? {
      ...(isMouse && { mouse: ['x', 'y'][numberOf(entry.axis)] ?? 'wheel' }),
      sensitivity: Math.abs(numberOf(entry.sensitivity, 1)),
      gravity: Math.abs(numberOf(entry.gravity)),
      dead: Math.abs(numberOf(entry.dead)),
      ...(flagOf(entry.snap) && { snap: true }),
      ...(flagOf(entry.invert) && { invert: true }),
    };
    axes.set(name, axis);
    for (const [side, key] of [
      ['positive', 'Positive'],
      ['negative', 'Negative'],
    ]) {
      const keys = [entry[`${side}Button`], entry[`alt${key}Button`]].map(textOf).filter(Boolean);
      if (keys.length > 0 && numberOf(entry.type) === 0)
        axis[side] = [...new Set([...((axis[side] as string[]) ?? []), ...keys])];
    }
  }
  return Object.fromEntries(axes);
}

/** What scripts' `.meta` files say, by class. */
export function executionOrders({ files, findings, scripts, classes }: Session): Properties {
  const orders = files.paths.flatMap((path) => {
    const script = scripts.classOfFile(path);
    const order =
      script && findings.attempt(`${path}.meta`, () => numberOf(files.importSettingsOf(path).executionOrder));
    return script && order ? [[classes.nameOf(script), order]] : [];
  });
  return Object.fromEntries(orders);
}
