import { type ImportFile, numberOf, type Property } from '#importer';

const alignment: Property = {
  keys: ['m_HorizontalAlignment', 'm_VerticalAlignment', 'm_textAlignment'],
  read: (fields) =>
    numberOf(fields.m_HorizontalAlignment) | numberOf(fields.m_VerticalAlignment) ||
    numberOf(fields.m_textAlignment) ||
    undefined,
};

export const additions: ImportFile['additions'] = { TMP_Text: { alignment } };
