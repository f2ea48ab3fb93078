import { render, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  Button,
  Camera,
  fractionsOf,
  type Graphic,
  Image,
  Mask,
  RawImage,
  Selectable,
  type ShownGraphic,
  shownColorOf,
  shownGraphics,
  showState,
  Text,
  TextMesh,
  TextMeshPro,
  TMP_Text,
  Toggle,
} from '#components';
import { FindObjectsByType, isAlive } from '#facade';
import { Rect, Vector2, type Vector2Like } from '#math';
import type { Session } from '../session.js';
import { boxRule, clipRule, effectRule } from './css.js';
import { ImmediateGui, pressable } from './immediate-gui.js';
import { Label, letteringOf } from './label.js';
import { ImagePicture, Picture } from './picture.js';

/** Text in the world counts its size in tenths of a unit. */
const worldTextScale = 10;

/** Shows the game's UI as elements over the picture, in the order of drawing. Call it with the world current. */
export function renderOverlay(session: Session, root: HTMLElement): void {
  for (const control of FindObjectsByType(Selectable)) showState(control);
  const graphics = shownGraphics(session.engine)
    .filter(({ graphic }) => graphic.GetComponent(Mask)?.showMaskGraphic !== false)
    .map((shown) => <GraphicBox key={shown.graphic} session={session} shown={shown} />);
  render([<WorldTexts key="world" />, graphics, <ImmediateGui key="gui" world={session.world} />], root);
}

function WorldTexts() {
  const camera = Camera.main ?? Camera.allCameras.at(-1);
  if (!camera) return null;
  const meshes = FindObjectsByType(TextMesh).map((mesh) => {
    const { text, richText: isRich, fontSize, fontStyle: styles, anchor, characterSize, color, transform } = mesh;
    const lettering = { text, isRich, fontSize: fontSize || 13, styles, anchor: fractionsOf(anchor), wraps: false };
    return (
      <div key={mesh} class="box" style={boxRule(transform, new Rect(), camera, worldTextScale / characterSize)}>
        <Label lettering={lettering} color={color} />
      </div>
    );
  });
  const texts = FindObjectsByType(TextMeshPro)
    .filter((text) => text.enabled && !text.canvas)
    .map((text) => (
      <div key={text} class="box" style={boxRule(text.transform, text.rectTransform.rect, camera, worldTextScale)}>
        <Label lettering={letteringOf(text)} color={text.color} />
      </div>
    ));
  return [...meshes, ...texts];
}

function GraphicBox({ session, shown: { graphic, camera, masks } }: { session: Session; shown: ShownGraphic }) {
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
  // The outer element covers the screen, so that masks can cut it in the screen's pixels.
  return masks.length === 0 ? (
    box
  ) : (
    <div class="masked" style={clipRule(masks, camera)}>
      {box}
    </div>
  );
}

function contentOf(graphic: Graphic, size: Vector2Like): VNode | undefined {
  const color = shownColorOf(graphic);
  if (graphic instanceof Text || graphic instanceof TMP_Text)
    return <Label lettering={letteringOf(graphic)} color={color} />;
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
