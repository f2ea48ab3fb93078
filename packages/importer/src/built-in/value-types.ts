/* Unity's classes and structs that are saved key by key, and that a script's field can have. */
import { color, event, float, int, type Recipe, text } from '../values/properties.js';
import { component } from './classes.js';

/** Each by the name of its class in C#, without the namespace. */
export const valueTypes: readonly Recipe[] = [
  component('ColorBlock', {
    normalColor: color(),
    highlightedColor: color(),
    pressedColor: color(),
    selectedColor: color(),
    disabledColor: color(),
    colorMultiplier: float(),
    fadeDuration: float(),
  }),
  component('RectOffset', { left: int(), right: int(), top: int(), bottom: int() }),
  component('Dropdown.OptionData', { text: text() }),
  component('TMP_Dropdown.OptionData', { text: text() }),
  component('EventTrigger.Entry', { eventID: int('eventID'), callback: event(['BaseEventData'], 'callback') }),
];
