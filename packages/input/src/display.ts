/** How the pointer is held. */
export enum CursorLockMode {
  /** It moves freely. */
  None = 0,
  /** It stays in place, and only movement is reported. */
  Locked = 1,
  /** It stays inside the window. */
  Confined = 2,
}

/** One world's window. A host reads what scripts ask of it through `Screen` and `Cursor`. */
export class Display {
  static readonly $stateName = 'screen';
  width = 1920;
  height = 1080;
  fullScreen = false;
  lockState = CursorLockMode.None;
  cursorVisible = true;
}
