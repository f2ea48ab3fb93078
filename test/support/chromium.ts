import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser for these tests: the one in CHROMIUM, or else the first on the PATH. An empty CHROMIUM means none. */
export const chromiumPath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Vitest's global set-up, whose result runs after the last test. */
export default () => () => {
  if (!chromiumPath)
    console.log(
      'Left out: the tests that need a browser, as there is no Chromium. Install it, or set CHROMIUM to its path.',
    );
};
