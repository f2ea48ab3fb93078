import { useMemo } from 'preact/hooks';
import { FontStyles, fractionsOf, HorizontalWrapMode, Text, type TMP_Text, VerticalWrapMode } from '#components';
import type { ReadonlyColor, Vector2Like } from '#math';
import { cssColor } from './css.js';
import { richText } from './rich-text.js';

/** A text and its layout, in the same form for Text, TextMeshPro, TextMesh and OnGUI. */
export interface TextSpec {
  readonly text: string;
  readonly isRich: boolean;
  readonly fontSize: number;
  /** Flags of `FontStyles`, whose first two are also those of `FontStyle`. */
  readonly styles: number;
  /** From 0 at the left and the top, to 1. */
  readonly anchor: Vector2Like;
  readonly wraps: boolean;
  readonly clips?: boolean;
  readonly lineSpacing?: number;
}

export function textSpecOf(graphic: Text | TMP_Text): TextSpec {
  const { text, fontStyle: styles } = graphic;
  const fitted = (min: number, max: number) => {
    const { width, height } = graphic.rectTransform.rect;
    const scale = Math.min(width / (graphic.preferredWidth || 1), height / graphic.preferredHeight);
    return Math.max(Math.min(graphic.fontSize * scale, max), min);
  };
  if (graphic instanceof Text) {
    return {
      text,
      styles,
      isRich: graphic.supportRichText,
      fontSize: graphic.resizeTextForBestFit
        ? fitted(graphic.resizeTextMinSize, graphic.resizeTextMaxSize)
        : graphic.fontSize,
      anchor: fractionsOf(graphic.alignment),
      wraps: graphic.horizontalOverflow === HorizontalWrapMode.Wrap,
      clips: graphic.verticalOverflow === VerticalWrapMode.Truncate,
      lineSpacing: graphic.lineSpacing,
    };
  }
  const fraction = (flags: number, atStart: number) => (flags & atStart ? 0 : flags & 4 ? 1 : 0.5);
  return {
    text: text.slice(0, graphic.maxVisibleCharacters),
    styles,
    isRich: graphic.richText,
    fontSize: graphic.enableAutoSizing ? fitted(graphic.fontSizeMin, graphic.fontSizeMax) : graphic.fontSize,
    anchor: { x: fraction(graphic.alignment, 1 | 8 | 16), y: fraction(graphic.alignment >> 8, 1) },
    wraps: graphic.enableWordWrapping,
  };
}

const alignments = ['start', 'center', 'end'];
const flagStyles: readonly [FontStyles, string][] = [
  [FontStyles.Bold, 'font-weight:bold'],
  [FontStyles.Italic, 'font-style:italic'],
  [FontStyles.Underline, 'text-decoration:underline'],
  [FontStyles.Strikethrough, 'text-decoration:line-through'],
  [FontStyles.LowerCase, 'text-transform:lowercase'],
  [FontStyles.UpperCase, 'text-transform:uppercase'],
  [FontStyles.SmallCaps, 'font-variant:small-caps'],
];

/** Text that fills its parent. */
export function Label({ spec, color }: { spec: TextSpec; color: ReadonlyColor }) {
  const { text, isRich, fontSize, styles, anchor, wraps, clips, lineSpacing = 1 } = spec;
  const across = alignments[2 * anchor.x];
  let style = `color:${cssColor(color, 1)};opacity:${color.a};font-size:${fontSize}px;line-height:${1.15 * lineSpacing};
    justify-content:${across};text-align:${across};align-items:${alignments[2 * anchor.y]};
    white-space:${wraps ? 'pre-wrap' : 'pre'};overflow-y:${clips ? 'clip' : 'visible'}`;
  if (styles) for (const [flag, rule] of flagStyles) if (styles & flag) style += `;${rule}`;
  const content = useMemo(() => <span>{isRich ? richText(text, fontSize) : text}</span>, [text, isRich, fontSize]);
  return (
    <div class="label" style={style}>
      {content}
    </div>
  );
}
