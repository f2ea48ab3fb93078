import { from, type ImportFile, mappingsOf, numberOf } from '#importer';

export const additions: ImportFile['additions'] = {
  AudioSource: {
    clip: {
      keys: ['m_audioClip', 'm_Resource'],
      read: (fields, reader) =>
        reader.reference(fields.m_audioClip, 'AudioClip') ?? reader.reference(fields.m_Resource, 'AudioClip'),
    },
    spatialBlend: from((curve) => numberOf(mappingsOf(curve)[0]?.value), 'panLevelCustomCurve.m_Curve'),
  },
};
