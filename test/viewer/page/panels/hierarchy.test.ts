import { expect } from 'vitest';
import { browserTest, eventually } from '../../../support/browser.js';
import { openSource } from '../support.js';

browserTest(
  'the hierarchy of 100,000 objects has few elements, and can be searched and walked by keyboard',
  async () => {
    const { page } = await openSource(`import { definePrefab, GameObject } from 'playerloop';
      import { Camera } from 'playerloop/components';
      export default (world) => {
        world.spawn(definePrefab('ant'), 100_000);
        new GameObject('the queen').transform.SetParent(new GameObject('nest', Camera).transform);
      };`);
    const selected = () => page.getByRole('textbox', { name: 'Name' }).inputValue();
    await eventually(() => page.getByRole('treeitem').count()).toBeGreaterThan(5);
    for (const key of ['End', 'ArrowRight', 'ArrowDown']) await page.getByRole('tree').press(key);
    await eventually(selected).toBe('the queen');
    expect(await page.getByRole('treeitem').count()).toBeLessThan(40);
    await page.getByRole('searchbox').fill('NES');
    await page.keyboard.press('Enter');
    await eventually(selected).toBe('nest');
    expect(await page.getByRole('treeitem').allInnerTexts()).toEqual(['Untitled', 'nest']);
    await page.getByRole('searchbox').fill('');
    await eventually(() => page.getByRole('treeitem').count()).toBeGreaterThan(5);
    await eventually(() => page.getByRole('treeitem', { selected: true }).innerText()).toBe('nest');
  },
);

browserTest('when the selection is destroyed, the inspector says when, and the keys go on from its row', async () => {
  const { page, step } = await openSource(`import { Destroy, GameObject } from 'playerloop';
    export default () => {
      const objects = Array.from({ length: 5000 }, (_, i) => new GameObject('ant ' + i));
      globalThis.destroy = (from, to) => objects.slice(from, to).forEach((object) => Destroy(object));
    };`);
  const selected = () => page.getByRole('treeitem', { selected: true }).innerText();
  await page.getByRole('treeitem').getByText('ant 2', { exact: true }).click();
  await step(3);
  await page.evaluate('destroy(2, 3)');
  await step();
  await eventually(() => page.getByRole('region', { name: 'Inspector' }).innerText()).toMatch(
    /"ant 2" was destroyed in frame [34]/,
  );
  await page.keyboard.press('ArrowDown');
  await eventually(selected).toBe('ant 3');

  await page.keyboard.press('End');
  await eventually(selected).toBe('ant 4999');
  await page.evaluate('destroy(3, 5000)');
  await step();
  await eventually(() => page.getByRole('treeitem').allInnerTexts()).toEqual(['Untitled', 'ant 0', 'ant 1']);
  expect(await page.getByRole('tree').evaluate((tree) => tree.scrollTop)).toBe(0);
});
