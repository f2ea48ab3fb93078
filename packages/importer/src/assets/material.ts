import { isBuiltInGuid } from '../built-in/package-scripts.js';
import { type AssetData, calls, type Json, unlessEmpty } from '../data.js';
import { assetNameOf, extensionOf } from '../project-files.js';
import type { Session } from '../session.js';
import { doubleOf } from '../values/scalars.js';
import { builtInValueOf } from '../values/structs.js';
import type { ValueReader } from '../values/value-reader.js';
import type { Document } from '../yaml/documents.js';
import { fileIdOf, flagOf, guidOf, listOf, mappingOf, numberOf, pairsOf, textOf, type Value } from '../yaml/values.js';
import { builtInPath, shaders } from './built-in-assets.js';

export function shaderNameIn(path: string, { files, findings }: Session): string {
  const source = extensionOf(path) === 'shader' ? findings.attempt(path, () => files.textOf(path)) : undefined;
  const name = /^[ \t]*Shader\s*"([^"\n]*)"/m.exec(source?.text ?? '')?.[1];
  // Only the name is imported, so the encoding of the rest does not matter.
  if (source && /\P{ASCII}/u.test(name ?? '')) files.checked(path, source);
  return name ?? `Shader Graphs/${assetNameOf(path)}`;
}

function shaderOf(reference: Value | undefined, { session, file }: ValueReader): Json {
  const guid = guidOf(reference);
  const path = session.files.pathOf(guid, file.path);
  const name = path
    ? shaderNameIn(path, session)
    : (shaders[isBuiltInGuid(guid) ? fileIdOf(reference) : guid] ?? 'Standard');
  const id = String(name).replaceAll('#', '');
  session.dataOf(builtInPath).assets.set(id, {
    type: session.classes.builtIn('Shader', 'components'),
    factory: 'Find',
    arguments: [String(name)],
  });
  return { $ref: `${builtInPath}#${id}` };
}

export function material({ fields }: Document, reader: ValueReader): AssetData {
  const { m_TexEnvs, m_Floats, m_Ints, m_Colors } = mappingOf(fields.m_SavedProperties);
  const setAll = (pairs: readonly [Value, Value][], convert: (value: Value) => Json | undefined) =>
    calls(
      pairs.flatMap(([key, value]) => {
        const data = reader.within(textOf(key), () => convert(value)) ?? null;
        return data === null ? [] : [[textOf(key), data]];
      }),
    );
  const keywords = [fields.m_ShaderKeywords, ...listOf(fields.m_ValidKeywords), ...listOf(fields.m_InvalidKeywords)];
  const textures = pairsOf(m_TexEnvs);
  const textureVector = (key: string, usual: number) => (value: Value) => {
    const { x, y } = mappingOf(mappingOf(value)[key]);
    const vector = [numberOf(x, usual), numberOf(y, usual)];
    return vector.every((part) => part === usual) ? undefined : { $Vector2: vector };
  };
  return {
    type: reader.session.classes.builtIn('Material', 'components'),
    arguments: [shaderOf(fields.m_Shader, reader)],
    properties: {
      name: textOf(fields.m_Name),
      renderQueue: numberOf(fields.m_CustomRenderQueue, -1) < 0 ? undefined : numberOf(fields.m_CustomRenderQueue),
      enableInstancing: flagOf(fields.m_EnableInstancingVariants) || undefined,
      shaderKeywords: unlessEmpty(keywords.flatMap((each) => textOf(each).split(' ')).filter(Boolean)),
      SetColor: setAll(pairsOf(m_Colors), (value) => builtInValueOf('Color', value)),
      SetFloat: setAll([...pairsOf(m_Floats), ...pairsOf(m_Ints)], doubleOf),
      SetTexture: setAll(textures, (value) => reader.reference(mappingOf(value).m_Texture, 'Texture')),
      SetTextureScale: setAll(textures, textureVector('m_Scale', 1)),
      SetTextureOffset: setAll(textures, textureVector('m_Offset', 0)),
    },
  };
}
