import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { sizeOf } from '../harness/define-case.js';
import { BenchError } from '../harness/errors.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Gives what `forkCell` does, for the realistic workloads, with each cell in a new page of a headless Chromium. */
export async function launchChromium() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  return {
    runtime: `Chromium ${browser.version()}`,
    close: () => browser.close(),
    async runCell(benchCase, row, { count }) {
      const page = await browser.newPage();
      try {
        await page.addScriptTag({ content: await bundle(row.params.workload, row.compiled), type: 'module' });
        await page.waitForFunction(() => globalThis.measure);
        const cell = { library: row.library, count: sizeOf(benchCase, row, count).count };
        return await page.evaluate((settings) => globalThis.measure(settings), cell);
      } finally {
        await page.close();
      }
    },
  };
}

function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM || onPath.find(existsSync);
  if (!path) throw new BenchError('There is no Chromium on the PATH. Install it, or set CHROMIUM to its path.');
  return path;
}

async function bundle(workload, compiled) {
  const contents = `
    import * as program from '../cases/${workload}/script.ts';
    import * as twin from '../cases/${workload}/twin.js';
    import { measure } from './page.js';
    globalThis.measure = (settings) => measure(program, twin, settings);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    plugins: compiled ? [(await import('playerloop/esbuild')).default()] : [],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}
