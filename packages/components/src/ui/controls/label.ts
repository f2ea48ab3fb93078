import { isAlive } from '#facade';
import { type Property, reference } from '#schema';
import { Graphic } from '../graphics/graphic.js';
import { Text } from '../graphics/text.js';
import { TMP_Text } from '../graphics/text-mesh-pro.js';

/** A property that holds either kind of text, or null. */
export const label = reference(() => Graphic).where(
  (value) => value === null || value instanceof Text || value instanceof TMP_Text,
  'a Text, a TextMeshProUGUI or null',
) as Property<Text | TMP_Text | null, 'field'>;

export function showText(on: Text | TMP_Text | null, text: string): void {
  if (isAlive(on)) on.text = text;
}
