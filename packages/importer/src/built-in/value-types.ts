/* Unity's classes and structs that are saved key by key, and that a script's field can have. */
import { bool, color, event, float, int, type Recipe, struct, text } from '../values/properties.js';
import { component, physical } from './classes.js';

/** Each by the name of its class in C#, without the namespace. */
export const valueTypes: readonly Recipe[] = [
  physical('ContactFilter2D', {
    useTriggers: bool(),
    useLayerMask: bool(),
    useDepth: bool(),
    useOutsideDepth: bool(),
    useNormalAngle: bool(),
    useOutsideNormalAngle: bool(),
    layerMask: struct('LayerMask'),
    minDepth: float(),
    maxDepth: float(),
    minNormalAngle: float(),
    maxNormalAngle: float(),
  }),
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
