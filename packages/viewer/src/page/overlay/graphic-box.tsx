import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Graphic, ShownGraphic } from '#components';
import { Button, Image, RawImage, Selectable, shownColorOf, Text, TMP_Text, Toggle } from '#components';
import { isAlive } from '#facade';
import { Rect, Vector2, type Vector2Like } from '#math';
import type { Session } from '../session.js';
import { boxRule, clipRule, effectRule } from './css.js';
import { pressable } from './immediate-gui.js';
import { Label, textSpecOf } from './label.js';
import { ImagePicture, Picture } from './picture.js';

/** One text or image of a canvas, where its RectTransform puts it. */
export function GraphicBox({ session, shown: { graphic, camera, masks } }: { session: Session; shown: ShownGraphic }) {
  const { rect } = graphic.rectTransform;
  const content = contentOf(graphic, rect.size);
  const control = useMemo(() => controlAttributes(session, graphic), [graphic]);
  if (!content) return null;
  const style = boxRule(graphic.transform, rect, camera, 1) + effectRule(graphic);
  const box = (
    <div class="box" style={style} {...control}>
      {content}
    </div>
  );
  if (masks.length === 0) return box;
  // The outer element covers the screen, so that masks can cut it in the screen's pixels.
  return (
    <div class="masked" style={clipRule(masks, camera)}>
      {box}
    </div>
  );
}

function contentOf(graphic: Graphic, size: Vector2Like): VNode | undefined {
  const color = shownColorOf(graphic);
  if (graphic instanceof Text || graphic instanceof TMP_Text) return <Label spec={textSpecOf(graphic)} color={color} />;
  if (graphic instanceof Image) return <ImagePicture image={graphic} size={size} color={color} />;
  if (!(graphic instanceof RawImage)) return undefined;
  const { texture, uvRect } = graphic;
  const pixels = isAlive(texture) ? new Vector2(texture.width, texture.height) : Vector2.one;
  const part = new Rect(uvRect.position.mul(pixels), uvRect.size.mul(pixels));
  return <Picture texture={texture} color={color} part={part} />;
}

/** If the graphic is the face of a button or a toggle, what makes it one for the keyboard and for screen readers. */
function controlAttributes(session: Session, graphic: Graphic) {
  const control = graphic.GetComponentInParent(Selectable);
  if (!(control instanceof Button || control instanceof Toggle) || control.targetGraphic !== graphic) return undefined;
  const name = (control.GetComponentInChildren(Text) ?? control.GetComponentInChildren(TMP_Text))?.text ?? control.name;
  return { 'aria-label': name, ...pressable(() => session.attempt(() => control.OnSubmit())) };
}
