import { Color } from '#math';
import { bool, builtIn, choice, float, int, string } from '#schema';
import { Graphic } from './graphic.js';
import { estimateSize } from './text-style.js';

/** Where TextMeshPro's text sits. The low byte is across, and the high byte up and down. */
export enum TextAlignmentOptions {
  /** At the top, on the left. */
  TopLeft = 0x101,
  /** At the top, centred. */
  Top = 0x102,
  /** At the top, on the right. */
  TopRight = 0x104,
  /** At the top, from edge to edge. */
  TopJustified = 0x108,
  /** Halfway down, on the left. */
  Left = 0x201,
  /** Halfway down, centred. */
  Center = 0x202,
  /** Halfway down, on the right. */
  Right = 0x204,
  /** Halfway down, from edge to edge. */
  Justified = 0x208,
  /** At the bottom, on the left. */
  BottomLeft = 0x401,
  /** At the bottom, centred. */
  Bottom = 0x402,
  /** At the bottom, on the right. */
  BottomRight = 0x404,
  /** At the bottom, from edge to edge. */
  BottomJustified = 0x408,
  /** Halfway down, on the left. */
  BaselineLeft = 0x801,
  /** Halfway down, centred. */
  Baseline = 0x802,
  /** Halfway down, on the right. */
  BaselineRight = 0x804,
  /** Halfway down, on the left. */
  MidlineLeft = 0x1001,
  /** Halfway down, centred. */
  Midline = 0x1002,
  /** Halfway down, on the right. */
  MidlineRight = 0x1004,
}

/** Flags for the looks of TextMeshPro's text. */
export enum FontStyles {
  /** Plain. */
  Normal = 0,
  /** Heavy. */
  Bold = 1,
  /** Slanted. */
  Italic = 2,
  /** With a line below. */
  Underline = 4,
  /** In small letters. */
  LowerCase = 8,
  /** In capitals. */
  UpperCase = 16,
  /** In small capitals. */
  SmallCaps = 32,
  /** Crossed out. */
  Strikethrough = 64,
}

/** TextMeshPro's text. It has no font assets, and no mesh or layout of its characters. */
export abstract class TMP_Text extends builtIn(Graphic, {
  name: 'TMP_Text',
  properties: {
    /** What it says. */
    text: string().virtual(),
    /** The height of the letters. */
    fontSize: float(36),
    /** Their looks. */
    fontStyle: choice(FontStyles),
    /** Where the text sits. */
    alignment: choice(TextAlignmentOptions, TextAlignmentOptions.TopLeft),
    /** Whether tags for bold, italic, colour and size count. */
    richText: bool(true).savedAs('m_isRichText'),
    /** Whether a long line wraps. */
    enableWordWrapping: bool(true).savedAs('m_enableWordWrapping', 'm_TextWrappingMode'),
    /** Whether the size of the letters follows the rectangle. */
    enableAutoSizing: bool(),
    /** The least size for that. */
    fontSizeMin: float(18),
    /** The greatest size for that. */
    fontSizeMax: float(72),
    /** How many characters show. */
    maxVisibleCharacters: int(99999).notSaved(),
    alpha: float().handWritten(),
  },
}) {
  /** The opacity of `color`. */
  get alpha(): number {
    return this.color.a;
  }
  set alpha(alpha: number) {
    const { r, g, b } = this.color;
    this.color = new Color(r, g, b, alpha);
  }

  /** An estimate of the width of its longest line. */
  get preferredWidth(): number {
    return estimateSize(this.text, this.fontSize).x;
  }

  /** An estimate of its height without wrapping. */
  get preferredHeight(): number {
    return estimateSize(this.text, this.fontSize).y;
  }

  /** Sets `text`. With numbers, `{0}` stands for the first, and `{0:2}` or `{0:0.00}` for it with two decimals. */
  SetText(text: string, ...values: number[]): void {
    this.text =
      values.length === 0
        ? text
        : text.replace(/\{(\d)(?::([\d.]+))?\}/g, (all, index, format) =>
            index in values ? formatNumber(values[index], format) : all,
          );
  }

  /** It does nothing, as there is no mesh. */
  ForceMeshUpdate(_ignoreActiveState = false, _forceTextReparsing = false): void {}
}

function formatNumber(value: number, format: string | undefined): string {
  if (format === undefined) return String(Number(value.toPrecision(7)));
  if (/^[1-9]$/.test(format)) return value.toFixed(Number(format));
  const [whole, decimals = ''] = format.split('.');
  const digits = Math.abs(value).toFixed(decimals.length);
  return (value < 0 ? '-' : '') + digits.padStart(whole.length + (decimals ? decimals.length + 1 : 0), '0');
}

/** TextMeshPro's text on a canvas. */
export class TextMeshProUGUI extends builtIn(TMP_Text, {
  name: 'TextMeshProUGUI',
  script: ['f4688fdb7df04437aeb418b961361dc5'],
}) {}

/** TextMeshPro's text in the world, where a `fontSize` of 10 is one unit high. */
export class TextMeshPro extends builtIn(TMP_Text, {
  name: 'TextMeshPro',
  script: ['9541d86e2fd84c1d9990edf0852d74ab'],
}) {}
