import { Asset } from '#facade';
import { Vector2 } from '#math';
import { builtIn } from '#schema';

/** Where text, or a layout's children, sit in a rectangle. */
export enum TextAnchor {
  /** At the top, on the left. */
  UpperLeft = 0,
  /** At the top, centred. */
  UpperCenter = 1,
  /** At the top, on the right. */
  UpperRight = 2,
  /** Halfway down, on the left. */
  MiddleLeft = 3,
  /** Halfway down, centred. */
  MiddleCenter = 4,
  /** Halfway down, on the right. */
  MiddleRight = 5,
  /** At the bottom, on the left. */
  LowerLeft = 6,
  /** At the bottom, centred. */
  LowerCenter = 7,
  /** At the bottom, on the right. */
  LowerRight = 8,
}

/** The weight and slant of text. */
export enum FontStyle {
  /** Plain. */
  Normal = 0,
  /** Heavy. */
  Bold = 1,
  /** Slanted. */
  Italic = 2,
  /** Both. */
  BoldAndItalic = 3,
}

/** The name of a font. No font file is read. */
export class Font extends builtIn(Asset, { name: 'Font' }) {}

/** From 0 at the left and the top, to 1 at the right and the bottom. */
export function fractionsOf(anchor: TextAnchor): Vector2 {
  return new Vector2((anchor % 3) / 2, Math.floor(anchor / 3) / 2);
}

/** A guess at the size of unwrapped text, the same everywhere, as there are no fonts to measure. */
export function estimateSize(text: string, fontSize: number): Vector2 {
  const lines = text.replace(/<\/?[a-z][^<>]*>/g, '').split('\n');
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  return new Vector2(Math.ceil(longest * fontSize * 0.55), Math.ceil(lines.length * fontSize * 1.15));
}
