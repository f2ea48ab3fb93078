import { calls, color, float, from, type ImportFile, mappingsOf, text, textOf } from '#importer';

const AddOptions = from(
  (options) => calls([[mappingsOf(options).map(({ m_Text }) => textOf(m_Text))]]),
  'm_Options.m_Options',
);

export const additions: ImportFile['additions'] = {
  // The value is kept within the choices, so they come first.
  DropdownBase: ({ value, onValueChanged, ...others }) => ({ ...others, AddOptions, value, onValueChanged }),
};

export const valueTypes: ImportFile['valueTypes'] = {
  ColorBlock: {
    normalColor: color(),
    highlightedColor: color(),
    pressedColor: color(),
    selectedColor: color(),
    disabledColor: color(),
    colorMultiplier: float(),
    fadeDuration: float(),
  },
  'Dropdown.OptionData': { text: text() },
  'TMP_Dropdown.OptionData': { text: text() },
};
