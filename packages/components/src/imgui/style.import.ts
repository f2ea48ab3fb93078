import { bool, color, type ImportFile, int, reference, struct, text } from '#importer';

const styleState = struct('GUIStyleState');

export const valueTypes: ImportFile['valueTypes'] = {
  GUIContent: { text: text(), tooltip: text(), image: reference('Texture') },
  GUIStyleState: { textColor: color(), background: reference('Texture2D') },
  GUIStyle: {
    font: reference('Font'),
    fontSize: int(),
    fontStyle: int(),
    alignment: int(),
    wordWrap: bool(),
    richText: bool(),
    normal: styleState,
    hover: styleState,
    active: styleState,
    padding: struct('RectOffset'),
    margin: struct('RectOffset'),
  },
};
