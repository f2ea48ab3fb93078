import { expect } from 'vitest';
import { browserTest, eventually } from '../../../support/browser.js';
import { openGame, openSource } from '../support.js';

browserTest("the game's buttons take the mouse and the keyboard, and markup stays text", async () => {
  const { page, step, button, logged } = await openGame();
  await page.getByLabel('Resolution').selectOption('1280x720');
  // It is paused, and the picture and the UI take the new size without a frame.
  const buttonBox = "document.querySelector('.overlay [role=button]').style.transform";
  await eventually(() => page.evaluate(buttonBox)).toBe('matrix(1, 0, 0, 1, 590, 345)');
  expect(await page.evaluate("document.querySelector('.stage').clientWidth")).toBe(1280);
  await page.getByRole('button', { name: 'Go' }).click();
  await step();
  await button('Old style').press('Enter');
  await step();
  await eventually(logged).toMatch(/<img src=x.*new button.*old button/s);
  expect(await page.getByRole('tree').innerText()).toContain('<img src=x');
  expect(await page.getByRole('application').innerText()).toContain('Go<img src=x');
  expect(await page.locator('img').count()).toBe(0);
});

browserTest('rich text nests, a mask clips, and the order of drawing follows the hierarchy', async () => {
  const { page, step } = await openSource(`import { GameObject } from 'playerloop';
    import { Canvas, RectMask2D, Text } from 'playerloop/components';
    export default () => {
      const canvas = new GameObject('canvas', Canvas).transform;
      const add = (parent, type) => {
        const component = new GameObject().AddComponent(type);
        component.transform.SetParent(parent, false);
        return component;
      };
      globalThis.first = Object.assign(add(canvas, Text), { text: '<u>a<b><s><size=30>b</size></s></b></u>c' });
      add(add(canvas, RectMask2D).transform, Text).text = 'clipped';
    };`);
  const overlay = page.locator('.overlay');
  const styleOf = (text) =>
    overlay.getByText(text, { exact: true }).evaluate((span) => {
      const { fontWeight, fontSize, textDecorationLine } = getComputedStyle(span);
      return [fontWeight, fontSize, textDecorationLine];
    });
  await step();
  expect(await styleOf('b')).toEqual(['700', '30px', 'underline line-through']);
  expect(await styleOf('c')).toEqual(['400', '14px', 'none']);
  expect(await overlay.locator('[style*=clip-path]').allTextContents()).toEqual(['clipped']);
  expect(await overlay.textContent()).toBe('abcclipped');
  await page.evaluate('first.transform.SetAsLastSibling()');
  await step();
  await eventually(() => overlay.textContent()).toBe('clippedabc');
});
