import { currentEngine, engineOf, GameObject, isAlive, type Results } from '#facade';
import { Input, InputState } from '#input';
import { Vector2, type Vector2Like } from '#math';
import { bool, builtIn, int, reference } from '#schema';
import { fill } from '../../lists.js';
import { type ShownGraphic, shownGraphics } from '../canvas-contents.js';
import { groupsOver } from '../canvas-group.js';
import { RectTransformUtility } from '../rect-transform-utility.js';
import { UIBehaviour } from '../ui-behaviour.js';
import { send } from './dispatch.js';
import { BaseEventData, type PointerEventData, RaycastResult } from './event-data.js';
import { Pointer } from './pointer.js';

class EventSystems {
  static readonly $stateName = 'EventSystem';
  readonly running = new Set<EventSystem>();
}

/** Disable it, and the pointer passes through its object's canvas. A canvas without one still gets the pointer. */
export class GraphicRaycaster extends builtIn(UIBehaviour, {
  name: 'GraphicRaycaster',
  script: ['dc42784cf147c0c48a680349fa168899', 1301386320],
}) {}

/** It does nothing: the EventSystem reads `Input` itself. */
export class StandaloneInputModule extends builtIn(UIBehaviour, {
  name: 'StandaloneInputModule',
  script: ['4f231c4fb786f3946a6b90b886c48677', 1077351063],
}) {}

/** Passes the mouse and the Submit and Cancel buttons to the UI, before scripts' Update. As in Unity, the UI gets no input without one. */
export class EventSystem extends builtIn(UIBehaviour, {
  name: 'EventSystem',
  script: ['76c392e42b5098c458856cdf6ecaaaa1', -619905303],
  properties: {
    /** What is selected in its first frame. */
    firstSelectedGameObject: reference(() => GameObject).savedAs('m_FirstSelected'),
    /** Whether the Submit and Cancel buttons reach the selected object. */
    sendNavigationEvents: bool(true).limited('Submit and Cancel are sent. The arrow keys do not move the selection.'),
    /** How many pixels the pointer must move for a drag. */
    pixelDragThreshold: int(10).savedAs('m_DragThreshold'),
  },
}) {
  /** @internal */
  static readonly executionOrder = -1000;

  private readonly $pointer = new Pointer(this);
  private $selected: GameObject | null = null;
  private $isOverUi = false;

  /** The first enabled one. If there is none it is null, despite the type. */
  static get current(): EventSystem {
    const [first = null] = currentEngine().service(EventSystems).running;
    return first as EventSystem;
  }

  /** The object that keys go to. */
  get currentSelectedGameObject(): GameObject | null {
    return isAlive(this.$selected) ? this.$selected : null;
  }

  /** Selects an object, or none. */
  SetSelectedGameObject(selected: GameObject | null): void {
    const before = this.$selected;
    if (selected === before) return;
    this.$selected = selected;
    send(before, 'OnDeselect', new BaseEventData());
    send(selected, 'OnSelect', new BaseEventData());
  }

  /** Whether the pointer is over a graphic that it meets. */
  IsPointerOverGameObject(_pointerId?: number): boolean {
    return this.$isOverUi;
  }

  /** Fills a list with the graphics at `eventData.position`, front first. */
  RaycastAll(eventData: PointerEventData, raycastResults: Results<RaycastResult>): void {
    fill(
      raycastResults,
      this.#graphicsAt(eventData.position).map(({ graphic }) => new RaycastResult(graphic.gameObject)),
    );
  }

  /** @internal */
  override OnEnable(): void {
    engineOf(this).service(EventSystems).running.add(this);
  }

  /** @internal */
  override OnDisable(): void {
    engineOf(this).service(EventSystems).running.delete(this);
    this.$isOverUi = false;
  }

  /** @internal */
  override Start(): void {
    if (!this.$selected && isAlive(this.firstSelectedGameObject))
      this.SetSelectedGameObject(this.firstSelectedGameObject);
  }

  /** Sends this frame's events, if it is the current one. */
  Update(): void {
    if (EventSystem.current !== this) return;
    if (engineOf(this).service(InputState).devices.pointer) {
      const position = Vector2.from(Input.mousePosition);
      const [under] = this.#graphicsAt(position);
      this.$isOverUi = under !== undefined;
      this.$pointer.update(position, under);
    }
    if (!this.$selected) return;
    const data = new BaseEventData();
    send(this.$selected, 'OnUpdateSelected', data);
    if (data.used || !isAlive(this) || !this.sendNavigationEvents) return;
    const { axes } = engineOf(this).service(InputState);
    for (const button of ['Submit', 'Cancel'] as const)
      if (axes.has(button) && Input.GetButtonDown(button)) send(this.$selected, `On${button}`, data);
  }

  #graphicsAt(point: Vector2Like): ShownGraphic[] {
    const isMet = ({ graphic, canvas, camera, masks }: ShownGraphic) =>
      graphic.raycastTarget &&
      [graphic.rectTransform, ...masks].every((rect) =>
        RectTransformUtility.RectangleContainsScreenPoint(rect, point, camera),
      ) &&
      canvas.GetComponent(GraphicRaycaster)?.enabled !== false &&
      groupsOver(graphic).every(({ blocksRaycasts }) => blocksRaycasts);
    return shownGraphics(engineOf(this)).filter(isMet).reverse();
  }
}
