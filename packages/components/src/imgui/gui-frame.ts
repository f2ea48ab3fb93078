import { currentEngine, type Engine } from '#facade';
import { Input, InputState, Screen } from '#input';
import { Color, type ReadonlyColor, type ReadonlyRect, Rect, Vector2 } from '#math';
import type { Texture } from '../materials/texture.js';
import { type GUIContent, GUISkin, GUIStyle } from './style.js';

/** One control of the immediate-mode GUI, as a script drew it. */
export interface GUIControl {
  /** What it is. */
  readonly kind: 'label' | 'box' | 'button' | 'toggle' | 'textField' | 'slider' | 'texture';
  /** Where it is, in pixels from the top left of the screen. */
  readonly rect: ReadonlyRect;
  /** What it says. */
  readonly text: string;
  /** 0 or 1 for a toggle, and the fraction for a slider. */
  readonly value: number;
  /** What a 'texture' shows. */
  readonly texture: Texture | null;
  /** A copy of its style. */
  readonly style: GUIStyle;
  /** `GUI.color` at the time. */
  readonly color: ReadonlyColor;
  /** `GUI.enabled` at the time. */
  readonly enabled: boolean;
}

/** A space that GUILayout fills, one control after another. */
export interface Flow {
  readonly isRow: boolean;
  /** Where it starts, relative to the group. */
  readonly start: Vector2;
  /** The width to stretch to, or 0. */
  readonly width: number;
  /** The size of what it holds so far. */
  readonly used: Vector2;
}

/** One world's GUI: what has been drawn in this frame, and where the mouse went down. */
export class GuiFrame {
  skin = new GUISkin();
  controls: GUIControl[] = [];
  /** The corners of the open groups, on the screen. */
  origins: Vector2[] = [];
  flows: Flow[] = [];
  color: ReadonlyColor = Color.white;
  contentColor: ReadonlyColor = Color.white;
  backgroundColor: ReadonlyColor = Color.white;
  enabled = true;
  changed = false;
  depth = 0;
  #pressedAt: Vector2 | undefined;
  #isClickUsed = false;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.core.clock.onAdvance.push(() => {
      const { white } = Color;
      Object.assign(this, { controls: [], origins: [], flows: [], enabled: true, changed: false });
      Object.assign(this, { color: white, contentColor: white, backgroundColor: white });
      this.#isClickUsed = false;
    });
  }

  /** From the top left. */
  get mouse(): Vector2 {
    const { x, y } = Input.mousePosition;
    return new Vector2(x, Screen.height - y);
  }

  /** Records a control, and gives its place on the screen. */
  add(
    kind: GUIControl['kind'],
    at: ReadonlyRect,
    content: string | GUIContent | null,
    style: GUIStyle,
    more?: Partial<GUIControl>,
  ): Rect {
    const rect = this.onScreen(at);
    const { color, enabled } = this;
    const copy = new GUIStyle(style);
    copy.normal.textColor = copy.normal.textColor.mul(this.contentColor);
    if (Input.GetMouseButtonDown(0)) this.#pressedAt = this.mouse;
    // Outside OnGUI, in a world that never steps, the list would have no end.
    if (this.controls.length < 10_000)
      this.controls.push({
        kind,
        rect,
        text: textOf(content),
        value: 0,
        texture: null,
        style: copy,
        color,
        enabled,
        ...more,
      });
    return rect;
  }

  onScreen({ position, size }: ReadonlyRect): Rect {
    return new Rect(position.add(this.origins.at(-1) ?? Vector2.zero), size);
  }

  /** Whether the latest press of the mouse was in a rectangle. */
  hasFocus(rect: Rect): boolean {
    const hasPointer = this.#engine.service(InputState).devices.pointer !== null;
    return this.enabled && hasPointer && this.#pressedAt !== undefined && rect.Contains(this.#pressedAt);
  }

  isHeld(rect: Rect): boolean {
    return this.hasFocus(rect) && (Input.GetMouseButton(0) || Input.GetMouseButtonDown(0));
  }

  /** True for only one control, so that a click does not also reach what replaces it. */
  takeClick(rect: Rect): boolean {
    if (this.#isClickUsed || !Input.GetMouseButtonUp(0) || !this.hasFocus(rect) || !rect.Contains(this.mouse))
      return false;
    this.#isClickUsed = this.changed = true;
    return true;
  }
}

export function guiFrame(): GuiFrame {
  return currentEngine().service(GuiFrame);
}

export function textOf(content: string | GUIContent | null): string {
  return typeof content === 'object' ? (content?.text ?? '') : String(content);
}
