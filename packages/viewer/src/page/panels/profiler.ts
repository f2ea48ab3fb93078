import type { ProfileEntry } from '#ecs-core';
import { element, panel, setText } from '../dom.js';

const keptFrames = 150;
const listedRows = 6;
const colors = ['#5ab0ff', '#ffb454', '#6fd98b', '#ff7a90', '#c39bff', '#54dcd4', '#e8e26a', '#9aa3b2'];
/** These do little but call scripts, which are listed themselves. */
const enginePasses =
  /^(Script[A-Z]|DelayedAfter|(Clock|Input|AsyncOperations|RendererUpdate|Visibility|Rendering|EndOfFrame)$)/;

type Mode = 'Phases' | 'Scripts';
/** Milliseconds by name. */
type Times = Map<string, number>;

/** A graph of where the latest frames went, by phase of the loop or by script class. */
export class ProfilerPanel {
  readonly root: HTMLElement;
  /** What the last picture took, on the main thread. */
  drawMs = 0;
  readonly #canvas = element('canvas', {
    role: 'img',
    'aria-label': 'Frame times; the table beside it has their means',
  });
  readonly #legend = element('table', { 'aria-label': 'Mean milliseconds for each frame' });
  readonly #summary = element('span', { class: 'count' });
  readonly #frames: Record<Mode, Times>[] = [];
  readonly #colors: Record<Mode, Map<string, string>> = { Phases: new Map(), Scripts: new Map() };
  #mode: Mode = 'Phases';

  constructor() {
    const buttons = (['Phases', 'Scripts'] as const).map((mode) => {
      const click = () => {
        this.#mode = mode;
        for (const button of buttons) button.ariaPressed = String(button.textContent === mode);
      };
      return element('button', { type: 'button', 'aria-pressed': String(mode === this.#mode), click }, mode);
    });
    const graph = element('div', { class: 'graph' }, element('div', { class: 'plot' }, this.#canvas), this.#legend);
    this.root = panel('Profiler', [this.#summary, element('div', { class: 'group' }, ...buttons)], graph);
  }

  add(entries: readonly ProfileEntry[]): void {
    const frame = { Phases: new Map<string, number>(), Scripts: new Map<string, number>() };
    for (const { kind, name, totalMs } of entries) {
      if (kind === 'phase') frame.Phases.set(name, totalMs);
      const isListed = kind === 'script' || kind === 'coroutine' || (kind === 'system' && !enginePasses.test(name));
      const owner = kind === 'system' ? name : name.replace(/\.[^.]*$/, '');
      if (isListed) frame.Scripts.set(owner, (frame.Scripts.get(owner) ?? 0) + totalMs);
    }
    frame.Phases.set('Drawing', this.drawMs);
    this.drawMs = 0;
    if (this.#frames.push(frame) > keptFrames) this.#frames.shift();
  }

  update(summary: string): void {
    const frames = this.#frames.map((frame) => frame[this.#mode]);
    const means: Times = new Map();
    for (const times of frames)
      for (const [name, ms] of times) means.set(name, (means.get(name) ?? 0) + ms / frames.length);
    setText(this.#summary, summary);
    const rows = [...means].sort((a, b) => b[1] - a[1]).slice(0, listedRows);
    this.#legend.replaceChildren(
      ...rows.map(([name, ms]) =>
        element(
          'tr',
          {},
          element('th', { scope: 'row' }, element('i', { style: `background:${this.#colorOf(name)}` }), name),
          element('td', {}, `${ms.toFixed(ms < 100 ? 2 : 0)} ms`),
        ),
      ),
    );
    this.#paint(frames, [...means.keys()]);
  }

  #colorOf(name: string): string {
    const known = this.#colors[this.#mode];
    if (!known.has(name)) known.set(name, colors[known.size % colors.length]);
    return known.get(name) as string;
  }

  #paint(frames: readonly Times[], names: readonly string[]): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const context = Object.assign(this.#canvas, {
      width: width * devicePixelRatio,
      height: height * devicePixelRatio,
    }).getContext('2d');
    if (!context) return;
    const totals = frames.map((times) => [...times.values()].reduce((sum, ms) => sum + ms, 0)).sort((a, b) => a - b);
    // A single slow frame, such as the first, would flatten all the others.
    const top = 2 ** Math.ceil(Math.log2(Math.max(1.3 * (totals[Math.floor(0.9 * totals.length)] ?? 0), 1)));
    const step = width / keptFrames;
    context.scale(devicePixelRatio, devicePixelRatio);
    for (const [i, times] of frames.entries()) {
      const [left, right] = [0, 1].map((side) => Math.round(width - (frames.length - i - side) * step));
      let y = height;
      for (const name of names) {
        const length = ((times.get(name) ?? 0) / top) * height;
        y -= length;
        Object.assign(context, { fillStyle: this.#colorOf(name) }).fillRect(left, y, right - left, length);
      }
    }
    context.font = '11px system-ui, sans-serif';
    for (const level of [0, 0.5]) {
      Object.assign(context, { fillStyle: '#ffffff24' }).fillRect(0, Math.round(level * height), width, 1);
      Object.assign(context, { fillStyle: '#15171bcc' }).fillRect(0, level * height + 1, 46, 15);
      Object.assign(context, { fillStyle: '#c9ced8' }).fillText(`${top * (1 - level)} ms`, 4, level * height + 12);
    }
  }
}
