/* A `.mixer` file holds the mixer, its groups and its snapshots. They know a parameter by a guid, and scripts by a name. */
import { type AssetData, calls } from '../data.js';
import type { ObjectFile } from '../objects/object-file.js';
import type { ValueReader } from '../values/value-reader.js';
import type { Document } from '../yaml/documents.js';
import { fileIdOf, listOf, type Mapping, mappingOf, mappingsOf, numberOf, textOf, type Value } from '../yaml/values.js';
import { namedAsset } from './named-asset.js';

const fieldsAt = (file: ObjectFile, reference: Value | undefined): Mapping =>
  mappingOf(file.documents.get(fileIdOf(reference))?.fields);

export function audioMixer({ fields }: Document, reader: ValueReader): AssetData {
  const { session, file } = reader;
  return namedAsset(session, 'AudioMixer', fields, {
    updateMode: numberOf(fields.m_UpdateMode),
    addParameter: calls(exposedValues(file, fields, fieldsAt(file, fields.m_StartSnapshot))),
    groups: [...groupPaths(file, fields).keys()].map((fileID) => reader.reference({ fileID }, 'AudioMixerGroup')),
    snapshots: listOf(fields.m_Snapshots).map((snapshot) => reader.reference(snapshot, 'AudioMixerSnapshot')),
    outputAudioMixerGroup: reader.reference(fields.m_OutputGroup, 'AudioMixerGroup'),
  });
}

export function audioMixerGroup({ id, fields }: Document, reader: ValueReader): AssetData {
  const { session, file } = reader;
  return namedAsset(session, 'AudioMixerGroup', fields, {
    path: groupPaths(file, fieldsAt(file, fields.m_AudioMixer)).get(id),
    audioMixer: reader.reference(fields.m_AudioMixer, 'AudioMixer'),
  });
}

export function audioMixerSnapshot({ fields }: Document, reader: ValueReader): AssetData {
  const { session, file } = reader;
  return namedAsset(session, 'AudioMixerSnapshot', fields, {
    setValue: calls(exposedValues(file, fieldsAt(file, fields.m_AudioMixer), fields)),
    audioMixer: reader.reference(fields.m_AudioMixer, 'AudioMixer'),
  });
}

/** By id, each group before those below it. */
function groupPaths(file: ObjectFile, mixer: Mapping): Map<string, string> {
  const paths = new Map<string, string>();
  const open: [Value | undefined, string][] = [[mixer.m_MasterGroup, '']];
  for (let next = open.pop(); next; next = open.pop()) {
    const [group, above] = next;
    if (paths.has(fileIdOf(group)) || !file.documents.has(fileIdOf(group))) continue;
    const { m_Name, m_Children } = fieldsAt(file, group);
    const path = above + textOf(m_Name);
    paths.set(fileIdOf(group), path);
    for (const child of listOf(m_Children).toReversed()) open.push([child, `${path}/`]);
  }
  return paths;
}

/** A snapshot lists only what was changed. The default is 1 for a pitch, and 0 for a volume or an effect's setting. */
function exposedValues(file: ObjectFile, mixer: Mapping, snapshot: Mapping): [name: string, value: number][] {
  const pitches = new Set(Array.from(file.documents.values(), ({ fields }) => fields.m_Pitch));
  const values = mappingOf(snapshot.m_FloatValues);
  return mappingsOf(mixer.m_ExposedParameters).map(({ name, guid }) => [
    textOf(name),
    numberOf(values[textOf(guid)], pitches.has(textOf(guid)) ? 1 : 0),
  ]);
}
