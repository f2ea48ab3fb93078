import { fractionsOf, GUI, type GUIControl } from '#components';
import { KeyCode, Screen } from '#input';
import type { World } from '#world';
import { Label } from './label.js';
import { Picture } from './picture.js';

/** The controls that OnGUI has drawn. */
export function ImmediateGui({ world }: { world: World }) {
  return GUI.controls.map((control, i) => <Control key={i} world={world} control={control} />);
}

function Control({ world: { input }, control }: { world: World; control: GUIControl }) {
  const { kind, rect, text, value, color, enabled, texture } = control;
  const { richText: isRich, fontSize, fontStyle: styles, alignment, wordWrap: wraps, normal } = control.style;
  const spec = { text, isRich, fontSize: fontSize || 13, styles, anchor: fractionsOf(alignment), wraps };
  const style = `left:${rect.x}px;top:${rect.y}px;width:${rect.width}px;height:${rect.height}px;--value:${value};opacity:${enabled ? 1 : 0.5}`;
  const screenHeight = Screen.height;
  const click = () => {
    input.moveMouse(rect.center.x, screenHeight - rect.center.y);
    input.press(KeyCode.Mouse0);
    input.release(KeyCode.Mouse0);
  };
  return (
    <div class={`gui gui-${kind}`} style={style} {...((kind === 'button' || kind === 'toggle') && pressable(click))}>
      {kind === 'texture' ? (
        <Picture texture={texture} color={color} />
      ) : (
        <Label spec={spec} color={normal.textColor.mul(color)} />
      )}
    </div>
  );
}

/** Attributes that let the keyboard reach and press a control. The mouse goes through `Input`, as any click does. */
export function pressable(press: () => void) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  };
  return { role: 'button', tabIndex: 0, onKeyDown } as const;
}
