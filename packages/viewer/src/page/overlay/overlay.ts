import {
  Button,
  Camera,
  fractionsOf,
  GUI,
  Image,
  Mask,
  Outline,
  RawImage,
  type RectTransform,
  Selectable,
  Shadow,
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
import { type Component, FindObjectsByType, isAlive, type Transform } from '#facade';
import { KeyCode, Screen } from '#input';
import { type ReadonlyRect, Rect, Vector2, Vector3 } from '#math';
import { element } from '../dom.js';
import type { Session } from '../session.js';
import { cssColor, setStyle } from './css.js';
import { ImmediateGui, makePressable } from './immediate-gui.js';
import { Label, letteringOf } from './label.js';
import { Picture } from './picture.js';

interface Part {
  /** Covers the screen, and so can be cut off by masks in its pixels. */
  readonly frame: HTMLElement;
  readonly box: HTMLElement;
  readonly content: Label | Picture;
}

/** Text in the world counts its size in tenths of a unit. */
const worldTextScale = 10;

/** The game's UI, as elements over the picture. */
export class Overlay {
  readonly root = element('div', { class: 'overlay' });
  readonly #session: Session;
  readonly #parts = new Map<Component, Part>();
  readonly #gui: ImmediateGui;
  #seen = new Set<Component>();

  constructor(session: Session) {
    const { input } = session.world;
    this.#session = session;
    this.#gui = new ImmediateGui(({ rect }) => {
      input.moveMouse(rect.center.x, this.root.clientHeight - rect.center.y);
      input.press(KeyCode.Mouse0);
      input.release(KeyCode.Mouse0);
    });
    this.#gui.root.className = 'immediate';
    this.root.append(this.#gui.root);
  }

  /** Call it with the world current. */
  update(visible: boolean): void {
    this.root.hidden = !visible;
    if (!visible) return;
    this.#seen = new Set();
    this.#showWorldText();
    for (const control of FindObjectsByType(Selectable)) showState(control);
    for (const shown of shownGraphics(this.#session.engine)) this.#showGraphic(shown);
    for (const [component, { frame }] of this.#parts)
      if (!this.#seen.has(component) && this.#parts.delete(component)) frame.remove();
    this.#gui.update(GUI.controls);
  }

  #showWorldText(): void {
    const camera = Camera.main ?? Camera.allCameras.at(-1);
    if (!camera) return;
    for (const mesh of FindObjectsByType(TextMesh)) {
      const { text, richText: isRich, fontSize, fontStyle: styles, anchor, characterSize, color, transform } = mesh;
      const lettering = { text, isRich, fontSize: fontSize || 13, styles, anchor: fractionsOf(anchor), wraps: false };
      (this.#place(mesh, transform, new Rect(), camera, [], worldTextScale / characterSize) as Label).update(
        lettering,
        color,
      );
    }
    for (const text of FindObjectsByType(TextMeshPro)) {
      if (!text.enabled || text.canvas) continue;
      (this.#place(text, text.transform, text.rectTransform.rect, camera, [], worldTextScale) as Label).update(
        letteringOf(text),
        text.color,
      );
    }
  }

  #showGraphic({ graphic, camera, masks }: ShownGraphic): void {
    if (graphic.GetComponent(Mask)?.showMaskGraphic === false) return;
    const { rect } = graphic.rectTransform;
    const color = shownColorOf(graphic);
    const place = () => this.#place(graphic, graphic.transform, rect, camera, masks, 1);
    if (graphic instanceof Text || graphic instanceof TMP_Text) (place() as Label).update(letteringOf(graphic), color);
    else if (graphic instanceof Image) (place() as Picture).showImage(graphic, rect.size, color);
    else if (graphic instanceof RawImage) {
      const { texture, uvRect } = graphic;
      const size = isAlive(texture) ? new Vector2(texture.width, texture.height) : Vector2.one;
      (place() as Picture).showTexture(texture, color, new Rect(uvRect.position.mul(size), uvRect.size.mul(size)));
    }
  }

  /** Lays a component's box over a rectangle of a Transform's space. `density` is its own pixels for each unit there. */
  #place(
    component: Component,
    transform: Transform,
    rect: ReadonlyRect,
    camera: Camera | null,
    masks: readonly RectTransform[],
    density: number,
  ): Label | Picture {
    const { frame, box, content } = this.#parts.get(component) ?? this.#createPart(component);
    const origin = onPage(transform, rect.xMin, rect.yMax, camera);
    const [across, down] = [Math.max(rect.width, 1), Math.max(rect.height, 1)];
    const right = onPage(transform, rect.xMin + across, rect.yMax, camera)
      .sub(origin)
      .div(across * density);
    const below = onPage(transform, rect.xMin, rect.yMax - down, camera)
      .sub(origin)
      .div(down * density);
    const matrix = [right.x, right.y, below.x, below.y, origin.x, origin.y].map((part) => part.toFixed(4));
    const isHidden = origin.z < 0 || rect.width < 0 || rect.height < 0;
    setStyle(
      box,
      isHidden
        ? 'display:none'
        : `width:${rect.width * density}px;height:${rect.height * density}px;transform:matrix(${matrix});${effectRule(component)}`,
    );
    setStyle(frame, `z-index:${this.#seen.add(component).size};${clipRule(masks, camera)}`);
    return content;
  }

  #createPart(component: Component): Part {
    const content = component instanceof Image || component instanceof RawImage ? new Picture() : new Label();
    const box = element('div', { class: 'box' }, content.root);
    const part = { frame: element('div', { class: 'frame' }, box), box, content };
    const control = component.GetComponentInParent(Selectable);
    if ((control instanceof Button || control instanceof Toggle) && control.targetGraphic === component) {
      box.ariaLabel =
        (control.GetComponentInChildren(Text) ?? control.GetComponentInChildren(TMP_Text))?.text ?? control.name;
      makePressable(box, () => this.#session.attempt(() => control.OnSubmit()));
    }
    this.#parts.set(component, part);
    this.#gui.root.before(part.frame);
    return part;
  }
}

/** In pixels from the top left. z is negative behind the camera. */
function onPage(transform: Transform, x: number, y: number, camera: Camera | null): Vector3 {
  const inWorld = transform.TransformPoint(x, y, 0);
  const point = camera?.WorldToScreenPoint(inWorld) ?? inWorld;
  return new Vector3(point.x, Screen.height - point.y, camera ? point.z : 0);
}

/** The object's shadows and outlines. Each filter shifts what the ones before it have drawn, so four reach the corners too. */
function effectRule(component: Component): string {
  if (!(component instanceof Text || component instanceof Image || component instanceof RawImage)) return '';
  const filters = component.GetComponents(Shadow).flatMap((effect) => {
    if (!effect.enabled) return [];
    const { x, y } = effect.effectDistance;
    const shifts = effect instanceof Outline ? [`${x}px 0`, `${-x}px 0`, `0 ${y}px`, `0 ${-y}px`] : [`${x}px ${-y}px`];
    return shifts.map((shift) => `drop-shadow(${shift} ${cssColor(effect.effectColor)})`);
  });
  return filters.length > 0 ? `filter:${filters.join(' ')}` : '';
}

function clipRule(masks: readonly RectTransform[], camera: Camera | null): string {
  if (masks.length === 0) return '';
  const lows = masks
    .map((mask) => onPage(mask, mask.rect.xMin, mask.rect.yMax, camera))
    .reduce((a, b) => Vector3.Max(a, b));
  const highs = masks
    .map((mask) => onPage(mask, mask.rect.xMax, mask.rect.yMin, camera))
    .reduce((a, b) => Vector3.Min(a, b));
  return `clip-path:rect(${lows.y}px ${highs.x}px ${highs.y}px ${lows.x}px)`;
}
