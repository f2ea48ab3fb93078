import { expect } from 'vitest';
import { browserTest, eventually } from '../../../support/browser.js';
import { openGame } from '../support.js';

browserTest('play, pause, step, speed, restart and the scene picker', async () => {
  const { page, step, button, frameCount, colorsAt } = await openGame();
  await button('Play').click();
  await eventually(frameCount).toBeGreaterThan(5);
  await page.keyboard.press('Alt+P');
  await eventually(() => button('Pause').getAttribute('aria-pressed')).toBe('true');
  const paused = await frameCount();
  await page.getByLabel('Time scale').fill('2');
  const before = await page.evaluate('playerloop.world.time');
  await button('Step').click();
  await eventually(frameCount).toBe(paused + 1);
  expect(await page.evaluate('playerloop.world.time')).toBeCloseTo(before + 4 / 60);
  await button('Scripts').click();
  await eventually(() => page.getByRole('table').innerText()).toContain('Player');

  await Promise.all([page.waitForEvent('load'), button('Restart').click()]);
  await step();
  expect(await frameCount()).toBe(1);
  await Promise.all([page.waitForEvent('load'), page.getByRole('combobox', { name: 'Scene' }).selectOption('Cave')]);
  await step();
  await eventually(() => colorsAt([0, 0], [-3, 2])).toEqual(['b', '']);
});

browserTest('a control that the mouse has used gives the keys back to the game, and keeps them otherwise', async () => {
  const { page } = await openGame();
  const focused = () => page.evaluate('document.activeElement.ariaLabel');
  await page.getByLabel('Time scale').click();
  expect(await focused()).toBe('Game');
  await page.getByLabel('Resolution').dispatchEvent('pointerdown');
  await page.getByLabel('Resolution').focus();
  await page.getByLabel('Resolution').selectOption('1280x720');
  expect(await focused()).toBe('Game');
  for (const name of ['Time scale', 'Resolution']) {
    await page.getByLabel(name).press('ArrowDown');
    expect(await focused()).toBe(name);
  }
  expect(await page.getByLabel('Resolution').inputValue()).toBe('1024x768');
});
