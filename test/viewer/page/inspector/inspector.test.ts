import { expect } from 'vitest';
import { browserTest, eventually } from '../../../support/browser.js';
import { openGame, openSource } from '../support.js';

browserTest('a key moves the player, by the stride that the inspector was given', async () => {
  const { page, step, colorsAt, clickAt } = await openGame();
  const pressRight = async () => {
    await page.getByRole('application').press('ArrowRight');
    await step();
  };
  await pressRight();
  await eventually(() => colorsAt([-3, 2], [-1, 2])).toEqual(['', 'r']);
  await clickAt(-1, 2);
  await page.getByLabel('Stride').fill('5');
  await page.keyboard.press('Enter');
  await pressRight();
  await eventually(() => page.getByLabel('Position x').inputValue()).toBe('4');
  await page.getByLabel('Position y').fill('-3');
  await page.keyboard.press('Enter');
  await eventually(() => colorsAt([4, 2], [4, -3])).toEqual(['', 'r']);

  expect(await page.getByRole('list', { name: 'Coroutines' }).getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/^Player.Rest\nWaitForSeconds until 500.00 s, in 499.9\d s$/),
    'Player.Watch\nwaits for WaitUntil',
    'Player.Follow\nwaits for the coroutine Player.Doze',
    'Player.Tick\nwaits for WaitForFixedUpdate',
    expect.stringMatching(/^Player.Doze\nWaitForSecondsRealtime until 700.0\d s/),
  ]);
});

/** Selects an object with one script, which has these members and is `script` in the page. */
async function inspect(members) {
  const viewer = await openSource(`import { GameObject, MonoBehaviour, Vector3 } from 'playerloop';
    class Subject extends MonoBehaviour { ${members} }
    export default () => { globalThis.script = new GameObject('subject').AddComponent(Subject); };`);
  await viewer.page.getByRole('treeitem').getByText('subject').click();
  const field = (name) => viewer.page.getByLabel(name, { exact: true });
  const text = () => viewer.page.getByRole('region', { name: 'Inspector' }).innerText();
  return { ...viewer, field, text };
}

browserTest('a field follows its value, except while it is being edited', async () => {
  const { page, step, field } = await inspect('fuel = 10; Update() { this.fuel--; }');
  const fuel = field('Fuel');
  const type = async (digits) => {
    await fuel.press('Control+A');
    await page.keyboard.type(digits);
  };
  for (let time = 0; time < 2; time++) {
    await type('900');
    await step();
    await eventually(() => page.locator('.clock').innerText()).toContain(`frame ${2 * time + 1} `);
    await page.keyboard.press('Enter');
    await step();
    await eventually(() => fuel.inputValue()).toBe('899');
  }
  await type('5');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowUp');
  expect(await page.evaluate('script.fuel')).toBe(899.1);
  await type('much');
  await page.keyboard.press('Enter');
  expect(await fuel.getAttribute('aria-invalid')).toBe('true');
  await type('7');
  await page.keyboard.press('Tab');
  await fuel.focus();
  await step();
  await fuel.blur();
  expect(await page.evaluate('script.fuel')).toBe(6);
});

browserTest('numbers show every digit, and text keeps its line breaks', async () => {
  const { page, field } = await inspect(`price = 1234.56; at = new Vector3(1234.56, 1e-9, 0); poem = 'one\\ntwo';`);
  const shown = await Promise.all(['Price', 'At x', 'At y', 'Poem'].map((name) => field(name).inputValue()));
  expect(shown).toEqual(['1234.56', '1234.56', '0.000000001', 'one\ntwo']);
  for (const key of ['Control+End', 'Shift+Enter', '3', 'Enter']) await field('Poem').press(key);
  expect(await page.evaluate('script.poem')).toBe('one\ntwo\n3');
});

browserTest('elements can be edited where the edit would arrive, and are plain text elsewhere', async () => {
  const { page, field, text } = await inspect('path = [new Vector3(1, 2, 3)]; seen = new Set([4321]);');
  await page.getByText('Path').click();
  await field('Element 0 y').fill('9');
  await page.getByText('Seen').click();
  await eventually(text).toContain('4321');
  expect(await field('Element 0').count()).toBe(0);
  expect(await page.evaluate('script.path[0].y')).toBe(9);
});

browserTest(
  "a script's code that throws costs only its card, and coroutines that are left out are mentioned",
  async () => {
    const { page, step, text } = await inspect(`
    broken = { get size() { throw new Error('no size'); }, *[Symbol.iterator]() {} };
    Start() { for (let i = 0; i < 31; i++) this.StartCoroutine(this.Wait()); }
    *Wait() { for (;;) yield null; }`);
    await step();
    await eventually(text).toMatch(/Position.*no size.*Only the latest 20/s);
    await page.evaluate('script.broken = [1]');
    await page.getByRole('button', { name: 'no size' }).click();
    await eventually(text).toMatch(/Broken\s+1 item/);
  },
);

browserTest("a built-in component's editors follow its schema", async () => {
  const { page } = await openSource(`import { GameObject } from 'playerloop';
    import { Light } from 'playerloop/components';
    export default () => { globalThis.light = new GameObject('lamp').AddComponent(Light); };`);
  await page.getByRole('treeitem').getByText('lamp').click();
  const type = page.getByRole('combobox', { name: 'Type' });
  await type.selectOption({ label: 'Spot' });
  expect(await page.evaluate('light.type')).toBe(0);
  const angle = page.getByLabel('Spot Angle', { exact: true });
  await angle.fill('500');
  await angle.press('Enter');
  await eventually(() => angle.inputValue()).toBe('179');
  expect(await page.getByText('Spot Angle', { exact: true }).getAttribute('title')).toContain('From 1 to 179');
  const marked = await page.locator('.name', { has: page.getByRole('img', { name: 'No effect' }) }).allInnerTexts();
  expect(marked).toContain('Bounce Intensity');
  expect(marked).not.toContain('Intensity');
});
