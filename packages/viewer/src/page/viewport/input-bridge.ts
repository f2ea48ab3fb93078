import { CursorLockMode, Display, KeyCode } from '#input';
import type { Session } from '../session.js';
import type { Stage } from './stage.js';

const renamedKeys: Readonly<Record<string, string>> = {
  Enter: 'Return',
  Equal: 'Equals',
  NumpadAdd: 'KeypadPlus',
  NumpadSubtract: 'KeypadMinus',
  NumpadDecimal: 'KeypadPeriod',
  NumpadEqual: 'KeypadEquals',
  MetaLeft: 'LeftCommand',
  MetaRight: 'RightCommand',
};
const codesByName = new Map(Object.entries(KeyCode).map(([name, code]) => [name.toLowerCase(), code]));
/** The browser counts left, middle, right, and Unity left, right, middle. */
const mouseButtons = [KeyCode.Mouse0, KeyCode.Mouse2, KeyCode.Mouse1, KeyCode.Mouse3, KeyCode.Mouse4];
const typedByKey: Readonly<Record<string, string>> = { Backspace: '\b', Enter: '\n' };

/** The KeyCode for a `KeyboardEvent.code`, which names a key by its place on a US keyboard. */
function keyCodeOf(code: string): KeyCode | undefined {
  const name = (renamedKeys[code] ?? code)
    .replace(/^Key(?=[A-Z]$)/, '')
    .replace(/^Digit/, 'Alpha')
    .replace(/^Numpad/, 'Keypad')
    .replace(/^Arrow(.*)/, '$1Arrow')
    .replace(/^(Shift|Control|Alt|Bracket)(Left|Right)$/, '$2$1');
  return codesByName.get(name.toLowerCase());
}

/** Feeds the keyboard, and the mouse over `stage`, to the world. Keys go to the game unless a control has the focus. */
export class InputBridge {
  readonly #session: Session;
  readonly #stage: Stage;

  constructor(session: Session, stage: Stage) {
    this.#session = session;
    this.#stage = stage;
    const { input } = session.world;
    addEventListener('keydown', (event) => this.#keyDown(event));
    addEventListener('keyup', ({ code }) => input.release(keyCodeOf(code) ?? KeyCode.None));
    addEventListener('blur', () => input.releaseAll());
    addEventListener('mouseup', ({ button }) => input.release(mouseButtons[button] ?? KeyCode.None));
    addEventListener('mousemove', (event) => this.#move(event));
    stage.screen.addEventListener('mousedown', (event) => this.#mouseDown(event));
    stage.screen.addEventListener('contextmenu', (event) => event.preventDefault());
    stage.screen.addEventListener(
      'wheel',
      ({ deltaX, deltaY }) => this.#takesMouse && input.scroll(Math.sign(deltaX), -Math.sign(deltaY)),
      { passive: true },
    );
  }

  /** Does what scripts have asked of `Cursor`. */
  update(): void {
    const { cursorVisible, lockState } = this.#session.engine.service(Display);
    const isPlaying = this.#takesMouse && !this.#session.preferences.paused;
    this.#stage.root.style.cursor = isPlaying && !cursorVisible ? 'none' : '';
    if (document.pointerLockElement && !(isPlaying && lockState === CursorLockMode.Locked)) document.exitPointerLock();
  }

  get #takesMouse(): boolean {
    return !this.#session.preferences.orbits;
  }

  #keyDown(event: KeyboardEvent): void {
    const { input } = this.#session.world;
    const code = keyCodeOf(event.code);
    if (event.defaultPrevented || (event.target !== document.body && event.target !== this.#stage.screen)) return;
    // The browser keeps its own shortcuts, and Tab, so that the keyboard can always leave the game.
    const isBrowserKey = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.code);
    if (!isBrowserKey) event.preventDefault();
    if (code !== undefined) input.press(code);
    const typed = typedByKey[event.key] ?? ([...event.key].length === 1 ? event.key : '');
    if (typed && !event.ctrlKey && !event.metaKey) input.type(typed);
  }

  #move(event: MouseEvent): void {
    const { movementX, movementY, target, buttons } = event;
    const { input } = this.#session.world;
    if (!this.#takesMouse) return;
    if (document.pointerLockElement) input.moveMouseBy(movementX, -movementY);
    else if (buttons !== 0 || this.#stage.screen.contains(target as Node))
      input.moveMouse(...this.#stage.pointOf(event));
  }

  #mouseDown(event: MouseEvent): void {
    // Otherwise a button of the game would keep the focus, and take the keys.
    event.preventDefault();
    this.#stage.screen.focus();
    if (!this.#takesMouse) return;
    this.#move(event);
    this.#session.world.input.press(mouseButtons[event.button] ?? KeyCode.None);
    const wantsLock = this.#session.engine.service(Display).lockState === CursorLockMode.Locked;
    // The browser refuses for a moment after Escape; the next click asks again.
    if (wantsLock && !document.pointerLockElement) this.#stage.screen.requestPointerLock()?.catch(() => {});
  }
}
