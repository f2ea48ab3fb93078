import { Color, defineValueType } from '#math';
import { PlainStruct } from '#schema';

const grey = (level: number, alpha = 1) => new Color(level / 255, level / 255, level / 255, alpha);

/** A ColorBlock that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyColorBlock extends Readonly<Omit<ColorBlock, 'copy'>> {}

/** What a control multiplies its graphic's colour by, in each state. */
export class ColorBlock extends PlainStruct {
  /** At rest. */
  normalColor: Color = new Color();
  /** Under the pointer. */
  highlightedColor: Color = new Color();
  /** While it is held down. */
  pressedColor: Color = new Color();
  /** While it is selected. */
  selectedColor: Color = new Color();
  /** While it does not respond. */
  disabledColor: Color = new Color();
  /** What all of these are multiplied by. */
  colorMultiplier = 0;
  /** Only kept: colours change at once. */
  fadeDuration = 0;

  static {
    defineValueType(ColorBlock);
  }

  /** What a new control has. */
  static get defaultColorBlock(): ColorBlock {
    return Object.assign(new ColorBlock(), {
      normalColor: grey(255),
      highlightedColor: grey(245),
      pressedColor: grey(200),
      selectedColor: grey(245),
      disabledColor: grey(200, 128 / 255),
      colorMultiplier: 1,
      fadeDuration: 0.1,
    });
  }

  /** Whether all its values are those of another. */
  equals(other: ReadonlyColorBlock): boolean {
    return Object.entries(this).every(([key, value]) =>
      value instanceof Color ? value.equals(Reflect.get(other, key)) : value === Reflect.get(other, key),
    );
  }
}
