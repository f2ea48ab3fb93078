import type { LogEntry } from '#ecs-core';
import { Component, GameObject, isAlive } from '#facade';
import { element, panel, setText } from '../dom.js';

type Level = 'log' | 'warning' | 'error';

interface Line {
  readonly entry: LogEntry;
  readonly frame: number;
  repeats: number;
  node?: HTMLElement;
}

const keptLines = 300;
const longestLine = 4000;
const levelNames: Readonly<Record<Level, string>> = { log: 'Logs', warning: 'Warnings', error: 'Errors' };
const levelOf = ({ type }: LogEntry): Level => (type === 'exception' ? 'error' : type);

/** What scripts log. A message that repeats is counted, and only the latest lines are kept. */
export class ConsolePanel {
  readonly root: HTMLElement;
  /** Told the object of a line that is clicked. */
  onSelect = (_object: GameObject): void => {};
  readonly #list = element('div', {
    class: 'lines',
    role: 'log',
    'aria-live': 'off',
    tabindex: 0,
    'aria-label': 'Messages',
  });
  readonly #lines = new Map<string, Line>();
  readonly #counts = { log: 0, warning: 0, error: 0 };
  readonly #filters = new Map<Level, HTMLElement>();
  #isStale = true;

  constructor() {
    for (const level of Object.keys(levelNames) as Level[]) {
      const click = () =>
        Object.assign(button, { ariaPressed: String(!this.#list.classList.toggle(`without-${level}`)) });
      const button: HTMLElement = element('button', { type: 'button', class: level, 'aria-pressed': 'true', click });
      this.#filters.set(level, button);
    }
    const clear = element('button', { type: 'button', click: () => this.#clear() }, 'Clear');
    this.root = panel('Console', [element('div', { class: 'filters' }, ...this.#filters.values(), clear)], this.#list);
  }

  add(entry: LogEntry, frame: number): void {
    const key = `${entry.type} ${entry.message}`;
    const line = this.#lines.get(key) ?? { entry, frame, repeats: 0 };
    // The browser's own console can show where in the source it was thrown.
    if (line.repeats++ === 0 && entry.error !== undefined) console.error(entry.error);
    this.#lines.set(key, line);
    this.#counts[levelOf(entry)]++;
    this.#isStale = true;
    if (this.#lines.size <= keptLines) return;
    // A flood of logs must not push out the error that explains it.
    const keys = [...this.#lines.keys()];
    const oldest = keys.slice(0, keptLines / 2).find((other) => other.startsWith('log')) ?? keys[0];
    this.#lines.get(oldest)?.node?.remove();
    this.#lines.delete(oldest);
  }

  update(): void {
    if (!this.#isStale) return;
    const list = this.#list;
    const follows = list.scrollTop + list.clientHeight >= list.scrollHeight - 8;
    this.#isStale = false;
    for (const [level, button] of this.#filters) setText(button, `${levelNames[level]} ${this.#counts[level]}`);
    for (const line of this.#lines.values()) {
      line.node ??= list.appendChild(this.#nodeFor(line));
      setText(line.node.lastChild as Node, line.repeats > 1 ? String(line.repeats) : '');
    }
    if (follows) list.scrollTop = list.scrollHeight;
  }

  #clear(): void {
    this.#lines.clear();
    this.#list.replaceChildren();
    Object.assign(this.#counts, { log: 0, warning: 0, error: 0 });
    this.#isStale = true;
  }

  #nodeFor({ entry, frame }: Line): HTMLElement {
    const { message, error, context } = entry;
    const text = message.slice(0, longestLine);
    const stack = error instanceof Error && error.stack;
    const body = stack ? element('details', {}, element('summary', {}, text), stack) : element('span', {}, text);
    const object =
      isAlive(context) && (context instanceof Component || context instanceof GameObject)
        ? context.gameObject
        : undefined;
    const link = object
      ? [
          element(
            'button',
            { type: 'button', class: 'link', click: () => isAlive(object) && this.onSelect(object) },
            object.name,
          ),
        ]
      : [];
    return element(
      'div',
      { class: `line ${levelOf(entry)}` },
      element('span', { class: 'when', title: 'Frame' }, String(frame)),
      body,
      ...link,
      element('span', { class: 'repeats' }),
    );
  }
}
