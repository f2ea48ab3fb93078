import { Camera } from '#components';
import { SceneManager } from '#facade';
import { scenePathsOf } from '#state';
import { element, icon, setText } from '../dom.js';
import type { Preferences } from '../preferences.js';
import type { Session } from '../session.js';
import type { Viewport } from '../viewport/viewport.js';

interface Switch {
  readonly name: string;
  /** The letter that presses it, with Alt. */
  readonly key: string;
  readonly content?: Node;
  readonly act: () => void;
  readonly isOn?: () => boolean;
}

/** The controls above the picture. */
export class Toolbar {
  readonly #session: Session;
  readonly #stage: HTMLElement;
  readonly #switches = new Map<HTMLButtonElement, Switch>();
  readonly #scenes = element('select', { 'aria-label': 'Scene', change: () => this.#loadScene() });
  readonly #speed = element('input', { type: 'range', min: -4, max: 3, step: 1, 'aria-label': 'Time scale' });
  readonly #speedText = element('output');
  readonly #clock = element('span', { class: 'clock' });
  readonly #notice = element('span', { class: 'notice' });

  /** Without WebGL there is no viewport. */
  constructor(
    session: Session,
    viewport: Viewport | undefined,
    title: string,
    parts: Record<'top' | 'tabs' | 'stage', HTMLElement>,
  ) {
    const { preferences } = session;
    const set = (values: Partial<typeof preferences>) => () => void Object.assign(preferences, values);
    const group = (...switches: Switch[]) =>
      element('div', { class: 'group' }, ...switches.map((one) => this.#button(one)));
    this.#session = session;
    this.#stage = parts.stage;
    this.#speed.addEventListener('input', () => Object.assign(session, { timeScale: 2 ** this.#speed.valueAsNumber }));
    const step = () => {
      preferences.paused = true;
      void session.step();
    };
    parts.top.append(
      element(
        'div',
        { class: 'side' },
        element('h1', {}, 'playerloop'),
        element('span', { class: 'title' }, title),
        this.#scenes,
      ),
      group(
        { name: 'Play', key: 'P', content: icon('play'), act: set({ paused: false }), isOn: () => !preferences.paused },
        { name: 'Pause', key: 'P', content: icon('pause'), act: set({ paused: true }), isOn: () => preferences.paused },
        { name: 'Step', key: 'N', content: icon('step'), act: step },
        // Only a new page gives the entry's modules a fresh start.
        { name: 'Restart', key: 'R', content: icon('restart'), act: () => location.reload() },
      ),
      element(
        'div',
        { class: 'side' },
        element('label', { class: 'speed' }, 'Speed', this.#speed),
        this.#speedText,
        this.#clock,
      ),
    );
    parts.tabs.append(
      group(
        { name: 'Game', key: 'V', act: set({ orbits: false }), isOn: () => !preferences.orbits },
        { name: 'Scene', key: 'V', act: set({ orbits: true }), isOn: () => preferences.orbits },
      ),
      resolutionPicker(preferences),
      this.#notice,
      group({ name: 'Focus', key: 'F', act: () => viewport?.frameSelection() }),
      group(
        {
          name: 'Markers',
          key: 'M',
          act: () => set({ markers: !viewport?.showsMarkers })(),
          isOn: () => Boolean(viewport?.showsMarkers),
        },
        { name: 'Gizmos', key: 'G', act: () => set({ gizmos: !preferences.gizmos })(), isOn: () => preferences.gizmos },
      ),
    );
    addEventListener('keydown', (event) => this.#takeShortcut(event), { capture: true });
  }

  /** Call it with the world current. */
  update(): void {
    const { world, timeScale, preferences } = this.#session;
    for (const [button, { isOn }] of this.#switches) if (isOn) button.ariaPressed = String(isOn());
    if (document.activeElement !== this.#speed) this.#speed.value = String(Math.log2(timeScale || 2 ** -4));
    setText(this.#speedText, `${Number(timeScale.toFixed(3))}×`);
    setText(this.#clock, `frame ${world.frameCount} · ${world.time.toFixed(2)} s`);
    let notice = preferences.orbits ? 'Drag to turn, right-drag to pan, scroll to zoom' : '';
    if (!preferences.orbits && Camera.allCamerasCount === 0) notice = 'No camera in the world: drag to look around';
    if (world.quitCode !== undefined) notice = `A script has quit, with code ${world.quitCode}`;
    setText(this.#notice, notice);
    this.#updateScenes();
  }

  #button(one: Switch): HTMLButtonElement {
    const click = ({ detail }: MouseEvent) => {
      this.#session.attempt(one.act);
      // After a click of the mouse, keys should go to the game again.
      if (detail > 0) this.#stage.focus();
    };
    const labels = {
      'aria-label': one.name,
      'aria-keyshortcuts': `Alt+${one.key}`,
      title: `${one.name} (Alt+${one.key})`,
    };
    const button = element('button', { type: 'button', click, ...labels }, one.content ?? one.name);
    this.#switches.set(button, one);
    return button;
  }

  #takeShortcut(event: KeyboardEvent): void {
    if (!event.altKey || event.ctrlKey || event.metaKey) return;
    const matching = [...this.#switches.values()].filter(({ key }) => event.code === `Key${key}`);
    if (matching.length === 0) return;
    event.preventDefault();
    this.#session.attempt(() => (matching.find(({ isOn }) => !isOn?.()) ?? matching[0]).act());
  }

  #updateScenes(): void {
    const paths = scenePathsOf(this.#session.engine);
    const select = this.#scenes;
    select.hidden = paths.length === 0;
    if (select.length !== paths.length + 1) {
      const nameOf = (path: string) => path.replace(/^Assets\/|\.unity$/g, '');
      select.replaceChildren(
        element('option', { value: '', hidden: '' }, 'Choose a scene'),
        ...paths.map((value) => element('option', { value }, nameOf(value))),
      );
    }
    const { path } = SceneManager.GetActiveScene();
    if (document.activeElement !== select) select.value = paths.includes(path) ? path : '';
  }

  #loadScene(): void {
    const url = new URL(location.href);
    url.searchParams.set('scene', this.#scenes.value);
    this.#session.preferences.orbit = null;
    location.assign(url);
  }
}

function resolutionPicker(preferences: Preferences): HTMLElement {
  const values = new Set(['', '1920x1080', '1280x720', '1024x768', '1080x1920', preferences.resolution]);
  const options = Array.from(values, (value) => element('option', { value }, value.replace('x', ' × ') || 'Free size'));
  const select = element('select', { 'aria-label': 'Resolution' }, ...options);
  select.value = preferences.resolution;
  select.addEventListener('change', () => Object.assign(preferences, { resolution: select.value }));
  return select;
}
