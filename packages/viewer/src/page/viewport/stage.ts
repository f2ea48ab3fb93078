import type { Preferences } from '../preferences.js';

/** The game's screen. It fills its space, or has a fixed resolution and is scaled to fit. */
export class Stage {
  readonly root = addBox(new DocumentFragment(), { className: 'backdrop' });
  readonly screen = addBox(this.root, { className: 'stage', tabIndex: 0, role: 'application', ariaLabel: 'Game' });
  /** Holds the game's UI. */
  readonly overlay = addBox(this.screen, { className: 'overlay' });
  width = 1;
  height = 1;
  /** The page's pixels for each of the game's. */
  scale = 1;

  constructor(private readonly preferences: Preferences) {}

  get requestedSize(): { width: number; height: number } {
    const [width, height] =
      /^([1-9]\d{0,3})x([1-9]\d{0,3})$/.exec(this.preferences.resolution)?.slice(1).map(Number) ?? this.#room;
    return { width, height };
  }

  get #room(): number[] {
    return [this.root.clientWidth, this.root.clientHeight].map((side) => Math.max(side, 1));
  }

  /** Takes the size that the world has, and returns whether anything has changed. */
  fit({ width, height }: { width: number; height: number }): boolean {
    const room = this.#room;
    const scale = Math.min(room[0] / width, room[1] / height);
    const corner = [room[0] - width * scale, room[1] - height * scale].map((spare) => `${Math.round(spare / 2)}px`);
    const transform = `translate(${corner}) scale(${scale})`;
    Object.assign(this.screen.style, { width: `${width}px`, height: `${height}px`, transform });
    if (width === this.width && height === this.height && scale === this.scale) return false;
    Object.assign(this, { width, height, scale });
    return true;
  }

  /** Where the mouse is, in the game's pixels from the bottom left. */
  pointOf({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, bottom } = this.screen.getBoundingClientRect();
    return [(clientX - left) / this.scale, (bottom - clientY) / this.scale];
  }
}

function addBox(parent: Node, properties: Partial<HTMLElement>): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), properties));
}
