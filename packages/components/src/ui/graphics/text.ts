import { defineBuiltIn, referenceTo } from '#facade';
import { Graphic } from './graphic.js';
import { estimateSize, Font, FontStyle, TextAnchor } from './text-style.js';

/** What a line that is too long does. */
export enum HorizontalWrapMode {
  /** It breaks. */
  Wrap = 0,
  /** It runs on. */
  Overflow = 1,
}

/** What text that is too high does. */
export enum VerticalWrapMode {
  /** It is cut off. */
  Truncate = 0,
  /** It runs on. */
  Overflow = 1,
}

/** The properties that a subclass may override, as in Unity. */
export interface Text {
  /** What it says. */
  get text(): string;
  set text(value: string);
}

/** Text on a canvas. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: defineBuiltIn makes the accessors
export class Text extends Graphic {
  /** Only kept. */
  declare font: Font | null;
  /** The height of the letters. */
  declare fontSize: number;
  /** Their weight and slant. */
  declare fontStyle: FontStyle;
  /** Where the text sits. */
  declare alignment: TextAnchor;
  /** Whether tags for bold, italic, colour and size count. */
  declare supportRichText: boolean;
  /** What a long line does. */
  declare horizontalOverflow: HorizontalWrapMode;
  /** What too many lines do. */
  declare verticalOverflow: VerticalWrapMode;
  /** What the distance between lines is multiplied by. */
  declare lineSpacing: number;
  /** Whether the size of the letters follows the rectangle. */
  declare resizeTextForBestFit: boolean;
  /** The least size for that. */
  declare resizeTextMinSize: number;
  /** The greatest size for that. */
  declare resizeTextMaxSize: number;

  static {
    defineBuiltIn(Text, 'Text', {
      text: '',
      font: referenceTo(() => Font),
      fontSize: 14,
      fontStyle: FontStyle.Normal,
      alignment: TextAnchor.UpperLeft,
      supportRichText: true,
      horizontalOverflow: HorizontalWrapMode.Wrap,
      verticalOverflow: VerticalWrapMode.Truncate,
      lineSpacing: 1,
      resizeTextForBestFit: false,
      resizeTextMinSize: 10,
      resizeTextMaxSize: 40,
    });
  }

  /** An estimate of the width of its longest line. */
  get preferredWidth(): number {
    return estimateSize(this.text, this.fontSize).x;
  }

  /** An estimate of its height without wrapping. */
  get preferredHeight(): number {
    return estimateSize(this.text, this.fontSize).y;
  }
}
