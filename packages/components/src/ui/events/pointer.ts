import { type GameObject, isAlive, Time } from '#facade';
import { Input } from '#input';
import { Vector2 } from '#math';
import type { ShownGraphic } from '../canvas-contents.js';
import { lineOf, receiverOf, send } from './dispatch.js';
import { InputButton, PointerEventData, RaycastResult } from './event-data.js';

const doubleClickSeconds = 0.3;

interface Selection {
  readonly pixelDragThreshold: number;
  readonly currentSelectedGameObject: GameObject | null;
  SetSelectedGameObject(object: GameObject | null): void;
}

/** Turns the mouse into events, frame by frame. */
export class Pointer {
  readonly #selection: Selection;
  private readonly buttons = [InputButton.Left, InputButton.Right, InputButton.Middle].map((button) =>
    Object.assign(new PointerEventData(), { button }),
  );
  private readonly clickTargets: (GameObject | null)[] = [];
  private hovered: GameObject[] = [];

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  update(position: Vector2, under: ShownGraphic | undefined): void {
    const object = under?.graphic.gameObject ?? null;
    for (const data of this.buttons) {
      Object.assign(data, {
        used: false,
        delta: position.sub(data.position),
        position: position.clone(),
        scrollDelta: Input.mouseScrollDelta.clone(),
        pointerEnter: object,
        pointerCurrentRaycast: new RaycastResult(object),
      });
    }
    const [left] = this.buttons;
    this.#hover(lineOf(object), left);
    for (const data of this.buttons) {
      if (Input.GetMouseButtonDown(data.button)) this.#press(data, object, under);
      this.#drag(data);
      if (Input.GetMouseButtonUp(data.button)) this.#release(data, object);
    }
    if (left.scrollDelta.sqrMagnitude > 0) send(receiverOf(object, 'OnScroll'), 'OnScroll', left);
  }

  #hover(hovered: GameObject[], data: PointerEventData): void {
    const before = this.hovered;
    this.hovered = hovered;
    for (const object of before) if (!hovered.includes(object)) send(object, 'OnPointerExit', data);
    for (const object of hovered) if (!before.includes(object)) send(object, 'OnPointerEnter', data);
  }

  #press(data: PointerEventData, object: GameObject | null, under: ShownGraphic | undefined): void {
    const clickTarget = receiverOf(object, 'OnPointerClick');
    const isRepeat =
      clickTarget === this.clickTargets[data.button] && Time.unscaledTime - data.clickTime < doubleClickSeconds;
    this.clickTargets[data.button] = clickTarget;
    Object.assign(data, {
      clickCount: isRepeat ? data.clickCount + 1 : 1,
      clickTime: Time.unscaledTime,
      delta: new Vector2(),
      pressPosition: data.position.clone(),
      pointerPressRaycast: data.pointerCurrentRaycast,
      pressEventCamera: under?.camera ?? null,
      pointerPress: receiverOf(object, 'OnPointerDown') ?? clickTarget,
      pointerDrag: receiverOf(object, 'OnDrag'),
      dragging: false,
    });
    if (receiverOf(object, 'OnSelect') !== this.#selection.currentSelectedGameObject)
      this.#selection.SetSelectedGameObject(null);
    send(data.pointerPress, 'OnPointerDown', data);
  }

  #drag(data: PointerEventData): void {
    if (!isAlive(data.pointerDrag) || data.delta.sqrMagnitude === 0) return;
    if (!data.dragging) {
      if (Vector2.Distance(data.position, data.pressPosition) < this.#selection.pixelDragThreshold) return;
      data.dragging = true;
      send(data.pointerDrag, 'OnBeginDrag', data);
      // Dragging a list by one of its buttons is no click on that button.
      if (data.pointerPress !== data.pointerDrag) {
        send(data.pointerPress, 'OnPointerUp', data);
        data.pointerPress = this.clickTargets[data.button] = null;
      }
    }
    send(data.pointerDrag, 'OnDrag', data);
  }

  #release(data: PointerEventData, object: GameObject | null): void {
    const clickTarget = this.clickTargets[data.button];
    const wasPressed = data.pointerPress !== null;
    send(data.pointerPress, 'OnPointerUp', data);
    if (wasPressed && clickTarget && receiverOf(object, 'OnPointerClick') === clickTarget)
      send(clickTarget, 'OnPointerClick', data);
    if (data.dragging) {
      send(receiverOf(object, 'OnDrop'), 'OnDrop', data);
      send(data.pointerDrag, 'OnEndDrag', data);
    }
    Object.assign(data, { pointerPress: null, pointerDrag: null, dragging: false });
  }
}
