import { Color, Vector2 } from '#math';
import { bool, builtIn, color, vector2 } from '#schema';
import { UIBehaviour } from '../ui-behaviour.js';

/** Puts a shifted copy, in one colour, behind its object's Text, Image or RawImage. */
export class Shadow extends builtIn(UIBehaviour, {
  name: 'Shadow',
  script: ['cfabb0440166ab443bba8876756fdfa9', 1573420865],
  properties: {
    /** The copy's colour. */
    effectColor: color(new Color(0, 0, 0, 0.5)),
    /** How far it is shifted, to the right and upwards. */
    effectDistance: vector2(new Vector2(1, -1)),
    /** Whether the copy fades with the graphic. Here it always does. */
    useGraphicAlpha: bool(true).noEffect(),
  },
}) {}

/** A Shadow on all sides. */
export class Outline extends builtIn(Shadow, {
  name: 'Outline',
  script: ['e19747de3f5aca642ab2be37e372fb86', -900027084],
}) {}
