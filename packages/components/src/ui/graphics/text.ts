import { bool, builtIn, choice, float, int, reference, string } from '#schema';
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

/** Text on a canvas. */
export class Text extends builtIn(Graphic, {
  name: 'Text',
  script: ['5f7201a12d95ffc409449d95f23cf332', 708705254],
  properties: {
    /** What it says. */
    text: string().virtual(),
    /** The face of its letters. */
    font: reference(() => Font)
      .savedAs('m_FontData.m_Font')
      .noEffect(),
    /** The height of the letters. */
    fontSize: int(14).savedAs('m_FontData.m_FontSize'),
    /** Their weight and slant. */
    fontStyle: choice(FontStyle).savedAs('m_FontData.m_FontStyle'),
    /** Where the text sits. */
    alignment: choice(TextAnchor).savedAs('m_FontData.m_Alignment'),
    /** Whether tags for bold, italic, colour and size count. */
    supportRichText: bool(true).savedAs('m_FontData.m_RichText'),
    /** What a long line does. */
    horizontalOverflow: choice(HorizontalWrapMode).savedAs('m_FontData.m_HorizontalOverflow'),
    /** What too many lines do. */
    verticalOverflow: choice(VerticalWrapMode).savedAs('m_FontData.m_VerticalOverflow'),
    /** What the distance between lines is multiplied by. */
    lineSpacing: float(1).savedAs('m_FontData.m_LineSpacing'),
    /** Whether the size of the letters follows the rectangle. */
    resizeTextForBestFit: bool().savedAs('m_FontData.m_BestFit'),
    /** The least size for that. */
    resizeTextMinSize: int(10).savedAs('m_FontData.m_MinSize'),
    /** The greatest size for that. */
    resizeTextMaxSize: int(40).savedAs('m_FontData.m_MaxSize'),
  },
}) {
  /** An estimate of the width of its longest line. */
  get preferredWidth(): number {
    return estimateSize(this.text, this.fontSize).x;
  }

  /** An estimate of its height without wrapping. */
  get preferredHeight(): number {
    return estimateSize(this.text, this.fontSize).y;
  }
}
