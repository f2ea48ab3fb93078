import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { chromiumPath } from './chromium.js';

export const browserTest = test.skipIf(!chromiumPath);

const flags = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
let browser;
afterAll(() => browser?.close());

/** Repeats a reading until it passes. Drawing without a graphics card is slow. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** Opens the page. An error in the browser's console that the test has not taken from `errors` fails it. */
export async function openPage(url) {
  browser ??= await chromium.launch({ executablePath: chromiumPath, args: flags });
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error)));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(String(url));
  const stage = page.getByRole('application');

  async function step(frames = 1) {
    await page.waitForFunction('globalThis.playerloop');
    await page.evaluate(`(async () => { for (let i = 0; i < ${frames}; i++) await playerloop.step(); })()`);
  }

  /** The pixel of a point, for the test entries' camera, which sees 10 units from bottom to top. */
  async function pixelOf(x, y) {
    const { width, height } = await stage.boundingBox();
    return { x: Math.round(width / 2 + (x * height) / 10), y: Math.round(height / 2 - (y * height) / 10) };
  }

  /** For each point, the channels that are bright on the screen, such as "rg" for yellow. */
  async function colorsAt(...points) {
    const pixels = await Promise.all(points.map(([x, y]) => pixelOf(x, y)));
    const read = async ([png, pixels]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return pixels.map(({ x, y }) =>
        [...'rgb'].filter((_, i) => context.getImageData(x, y, 1, 1).data[i] > 128).join(''),
      );
    };
    return page.evaluate(read, [[...(await stage.screenshot())], pixels]);
  }

  return {
    page,
    errors,
    step,
    colorsAt,
    button: (name) => page.getByRole('button', { name, exact: true }),
    clickAt: async (x, y) => stage.click({ position: await pixelOf(x, y) }),
    frameCount: () => page.evaluate('playerloop.world.frameCount'),
    logged: () => page.getByRole('log').innerText(),
  };
}
