import { expect } from 'vitest';
import { browserTest, eventually } from '../../../support/browser.js';
import { openSource } from '../support.js';

browserTest('each script has its own line, which a flood of warnings does not push out', async () => {
  const { page, step, button, logged, errors } =
    await openSource(`import { Debug, GameObject, MonoBehaviour } from 'playerloop';
    class Bee extends MonoBehaviour { Update() { throw new Error('no honey'); } }
    class Wasp extends MonoBehaviour { Update() { throw new Error('no honey'); } }
    export default () => {
      new GameObject('hive', Bee);
      new GameObject('nest', Wasp);
      globalThis.flood = () => { for (let i = 0; i < 400; i++) Debug.LogWarning('rain ' + i); };
    };`);
  await step(3);
  await page.evaluate('flood()');
  await eventually(logged).toContain('rain 399');
  expect(
    await page.getByRole('log').evaluate((log) => log.scrollHeight - log.clientHeight - log.scrollTop),
  ).toBeLessThan(2);
  expect(await page.locator('.line').count()).toBe(300);
  await button('Warnings 400').click();
  await eventually(logged).toMatch(/^1\nError: no honey\nhive \(Bee\)\n3\n1\nError: no honey\nnest \(Wasp\)\n3$/);
  expect((await page.locator('.line').first().textContent()).match(/no honey/g)).toHaveLength(1);
  await button('nest (Wasp)').click();
  await eventually(() => page.getByRole('textbox', { name: 'Name' }).inputValue()).toBe('nest');
  await button('Clear').click();
  await eventually(logged).toBe('');
  expect(errors.splice(0)).toHaveLength(2);
});
