import type { AssetData, Properties } from '../data.js';
import type { Session } from '../session.js';
import { type Mapping, textOf } from '../yaml/values.js';

/** An asset of one of the classes of `playerloop/components`, with the name that its block gives it. */
export function namedAsset({ classes }: Session, type: string, { m_Name }: Mapping, properties: Properties): AssetData {
  return { type: classes.builtIn(type, 'components'), properties: { name: textOf(m_Name), ...properties } };
}
