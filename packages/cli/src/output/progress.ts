import { writeSync } from 'node:fs';
import { duration, number } from './format.js';

const isTerminal = process.stderr.isTTY && process.env.TERM !== 'dumb' && !('CI' in process.env);
const library = isTerminal ? await import('yocto-spinner') : undefined;
const redrawMs = 100;

/** A line of progress on standard error. It shows on a terminal only, and gives way to whatever else is printed. */
export class Progress {
  // A handler would make Ctrl-C wait for a script's endless loop.
  readonly #spinner = library?.default({ handleSignals: false });
  readonly #started = performance.now();
  #drawnAt = this.#started;

  constructor(
    readonly total: number,
    readonly unit: string,
  ) {}

  /** Cheap enough to call on every frame. */
  tick(done: number): void {
    if (this.#spinner && performance.now() - this.#drawnAt >= redrawMs) this.draw(done);
  }

  draw(done: number, detail = ''): void {
    if (!this.#spinner) return;
    this.#drawnAt = performance.now();
    const left = done > 0 ? `${duration(((this.#drawnAt - this.#started) / done) * (this.total - done))} left` : '';
    const text = [`${number(done)}/${number(this.total)} ${this.unit}`, left, detail].filter(Boolean).join('  ');
    if (this.#spinner.isSpinning) this.#spinner.text = text;
    else {
      this.#spinner.start(text);
      // It has hidden the cursor, and Ctrl-C would leave it so.
      writeSync(process.stderr.fd, '\x1b[?25h');
    }
  }

  finish(): void {
    this.#spinner?.stop();
  }
}
