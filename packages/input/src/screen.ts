import { currentEngine } from '#facade';
import { type ReadonlyRect, Rect } from '#math';
import { type CursorLockMode, Display } from './display.js';
import { InputFeed } from './input-feed.js';

/** The current world's window. Without a host that says otherwise, it is 1920 by 1080 pixels. */
export class Screen {
  private constructor() {}

  /** The width in pixels. */
  static get width(): number {
    return display().width;
  }

  /** The height in pixels. */
  static get height(): number {
    return display().height;
  }

  /** The whole window, as nothing covers it. */
  static get safeArea(): ReadonlyRect {
    return new Rect(0, 0, Screen.width, Screen.height);
  }

  /** Always 0, which in Unity means unknown. */
  static get dpi(): number {
    return 0;
  }

  /** Whether scripts want the whole display. It is for the host to act on. */
  static get fullScreen(): boolean {
    return display().fullScreen;
  }
  static set fullScreen(fullScreen: boolean) {
    display().fullScreen = fullScreen;
  }

  /** Changes the size from the next frame on. */
  static SetResolution(width: number, height: number, fullScreen = Screen.fullScreen): void {
    currentEngine().service(InputFeed).resizeScreen(width, height);
    Screen.fullScreen = fullScreen;
  }
}

/** What scripts want of the pointer. It is for the host to act on. */
export class Cursor {
  private constructor() {}

  /** Whether the pointer is shown. */
  static get visible(): boolean {
    return display().cursorVisible;
  }
  static set visible(visible: boolean) {
    display().cursorVisible = visible;
  }

  /** How the pointer is held. */
  static get lockState(): CursorLockMode {
    return display().lockState;
  }
  static set lockState(mode: CursorLockMode) {
    display().lockState = mode;
  }
}

function display(): Display {
  return currentEngine().service(Display);
}
