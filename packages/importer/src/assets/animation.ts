import { type AssetData, calls } from '../data.js';
import { holdsObjects } from '../objects/object-files.js';
import type { ValueReader } from '../values/value-reader.js';
import type { Document } from '../yaml/documents.js';
import {
  fileIdOf,
  flagOf,
  guidOf,
  type Mapping,
  mappingOf,
  mappingsOf,
  numberOf,
  textOf,
  type Value,
} from '../yaml/values.js';
import { namedAsset } from './named-asset.js';

export function animationClip({ fields }: Document, { session }: ValueReader): AssetData {
  const { m_StartTime, m_StopTime, m_LoopTime } = mappingOf(fields.m_AnimationClipSettings);
  return namedAsset(session, 'AnimationClip', fields, {
    length: numberOf(m_StopTime) - numberOf(m_StartTime),
    isLooping: flagOf(m_LoopTime),
    frameRate: numberOf(fields.m_SampleRate) || undefined,
  });
}

/** An override controller differs from its base only in clips, which nothing plays, so it gets the base's parameters. */
export function animatorController({ fields }: Document, { session, file }: ValueReader): AssetData {
  const basePath = session.files.pathOf(guidOf(fields.m_Controller), file.path);
  const home = basePath && holdsObjects(basePath) ? session.objectFiles.open(basePath) : file;
  const fieldsAt = (reference: Value | undefined) => mappingOf(home?.documents.get(fileIdOf(reference))?.fields);
  const { m_AnimatorLayers, m_AnimatorParameters } = basePath ? fieldsAt(fields.m_Controller) : fields;
  const layers = mappingsOf(m_AnimatorLayers);
  const parameters = mappingsOf(m_AnimatorParameters);
  return namedAsset(session, 'RuntimeAnimatorController', fields, {
    layerNames: layers.map(({ m_Name }) => textOf(m_Name)),
    defaultStates: layers.map(({ m_StateMachine }) => textOf(fieldsAt(fieldsAt(m_StateMachine).m_DefaultState).m_Name)),
    addParameter: calls(parameters.map((each) => [textOf(each.m_Name), numberOf(each.m_Type), defaultOf(each)])),
  });
}

function defaultOf({ m_Type, m_DefaultFloat, m_DefaultInt, m_DefaultBool }: Mapping): number | boolean {
  return m_Type === '1' ? numberOf(m_DefaultFloat) : m_Type === '3' ? numberOf(m_DefaultInt) : flagOf(m_DefaultBool);
}
