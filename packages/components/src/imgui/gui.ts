import { Input } from '#input';
import { Mathf, type ReadonlyRect, type Rect } from '#math';
import { bool, builtIn, color, int, StaticClass } from '#schema';
import type { Texture } from '../materials/texture.js';
import { type GUIControl, GuiFrame, guiFrame } from './gui-frame.js';
import { type GUIContent, GUISkin, type GUIStyle } from './style.js';

/**
 * Controls that a script draws anew in each OnGUI, at pixels from the top left. They are recorded in `controls`, and
 * answer to the mouse of `Input`. OnGUI is called once a frame, and only while `world.drawing.enabled` is on.
 */
export abstract class GUI extends builtIn(StaticClass, {
  name: 'GUI',
  staticsIn: GuiFrame,
  statics: {
    /** What the next controls' colours are multiplied by. Each frame starts with white. */
    color: color().notSaved(),
    /** The same for their text alone. */
    contentColor: color().notSaved(),
    /** The same for their backgrounds. */
    backgroundColor: color().notSaved().noEffect(),
    /** Whether the next controls respond. Each frame starts with true. */
    enabled: bool(true).notSaved(),
    /** Whether a control has been used in this frame. */
    changed: bool().notSaved(),
    /** Which script's controls are in front. Here they are drawn in the order of their calls. */
    depth: int().notSaved().noEffect(),
  },
}) {
  /** What has been drawn in the latest frame, in order. */
  static get controls(): readonly GUIControl[] {
    return guiFrame().controls;
  }

  /** The default styles. Null brings back the first ones. */
  static get skin(): GUISkin {
    return guiFrame().skin;
  }
  static set skin(skin: GUISkin | null) {
    guiFrame().skin = skin ?? new GUISkin();
  }

  /** Draws text. */
  static Label(position: ReadonlyRect, content: string | GUIContent, style: GUIStyle = GUI.skin.label): void {
    guiFrame().add('label', position, content, style);
  }

  /** Draws a box with a title. */
  static Box(position: ReadonlyRect, content: string | GUIContent, style: GUIStyle = GUI.skin.box): void {
    guiFrame().add('box', position, content, style);
  }

  /** Draws a texture, stretched. */
  static DrawTexture(position: ReadonlyRect, texture: Texture | null): void {
    guiFrame().add('texture', position, '', GUI.skin.label, { texture });
  }

  /** Draws a button. True in the frame in which a click on it ends. */
  static Button(position: ReadonlyRect, content: string | GUIContent, style: GUIStyle = GUI.skin.button): boolean {
    return guiFrame().takeClick(guiFrame().add('button', position, content, style));
  }

  /** Draws a button. True while it is held down. */
  static RepeatButton(
    position: ReadonlyRect,
    content: string | GUIContent,
    style: GUIStyle = GUI.skin.button,
  ): boolean {
    return guiFrame().isHeld(guiFrame().add('button', position, content, style));
  }

  /** Draws a check box, and gives its new value. */
  static Toggle(
    position: ReadonlyRect,
    value: boolean,
    content: string | GUIContent,
    style: GUIStyle = GUI.skin.toggle,
  ): boolean {
    return guiFrame().takeClick(guiFrame().add('toggle', position, content, style, { value: Number(value) })) !== value;
  }

  /** Draws a slider, and gives its new value. */
  static HorizontalSlider(position: ReadonlyRect, value: number, leftValue: number, rightValue: number): number {
    const frame = guiFrame();
    const rect = frame.add('slider', position, '', GUI.skin.label, {
      value: Mathf.InverseLerp(leftValue, rightValue, value),
    });
    if (!frame.isHeld(rect)) return value;
    frame.changed = true;
    return Mathf.Lerp(leftValue, rightValue, Mathf.InverseLerp(rect.xMin, rect.xMax, frame.mouse.x));
  }

  /** Draws a line of text, and gives it with what has been typed since a click on it. */
  static TextField(position: ReadonlyRect, text: string, maxLength = Infinity): string {
    const frame = guiFrame();
    let typed = text ?? '';
    if (!frame.hasFocus(frame.add('textField', position, typed, GUI.skin.textField))) return typed;
    for (const character of Input.inputString) {
      if (character === '\b') typed = [...typed].slice(0, -1).join('');
      else if (character >= ' ' && typed.length < maxLength) typed += character;
      frame.changed = true;
    }
    return typed;
  }

  /** Makes positions count from a rectangle's corner, until `EndGroup`. Nothing is cut off at its edges. */
  static BeginGroup(position: ReadonlyRect): void {
    guiFrame().origins.push(guiFrame().onScreen(position).position.clone());
  }

  /** Ends what `BeginGroup` began. */
  static EndGroup(): void {
    guiFrame().origins.pop();
  }

  /** Draws a box, and calls `draw` in a group inside it. It cannot be dragged. */
  static Window(id: number, clientRect: ReadonlyRect, draw: (id: number) => void, title: string | GUIContent): Rect {
    GUI.Box(clientRect, title);
    GUI.BeginGroup(clientRect);
    try {
      draw(id);
    } finally {
      GUI.EndGroup();
    }
    return clientRect.clone();
  }

  /** It does nothing. */
  static DragWindow(): void {}
}
