import { join } from 'node:path';
import { expect } from 'vitest';
import { project, root } from '../../cli/project.js';
import { startViewer } from '../../cli/view/server.js';
import { browserTest, eventually, openPage } from '../../support/browser.js';

async function open(entry, line = '', query = '') {
  const viewer = await openPage(`${await startViewer(project(), line, join(root, entry))}?paused${query}`);
  await viewer.step(2);
  return viewer;
}

const openGame = () => open('test/viewer/page/entries/game.ts');

browserTest('everything is drawn where Unity would draw it', async () => {
  const { colorsAt } = await open('test/viewer/page/entries/gallery.ts');
  const quarters = (x) => [
    [x - 0.5, 0.5],
    [x + 0.5, 0.5],
    [x - 0.5, 1.5],
    [x + 0.5, 1.5],
  ];
  const expected = [
    [
      'the nearer of two meshes',
      [
        [-4, 4],
        [-3.2, 4],
        [4.5, 4],
      ],
      ['r', 'g', ''],
    ],
    [
      'a back face, and a mirrored one',
      [
        [-2, 4],
        [0, 4],
      ],
      ['', 'b'],
    ],
    [
      'light from the left',
      [
        [2.7, 4],
        [3.3, 4],
      ],
      ['rgb', ''],
    ],
    ['a sprite', quarters(-4), ['r', 'g', 'b', 'rgb']],
    ['a flipped sprite', quarters(-1), ['g', 'r', 'rgb', 'b']],
    ['a sprite from a file', quarters(2), ['r', 'g', 'b', 'rgb']],
    ['one from a Photoshop file', quarters(5), ['r', 'g', 'b', 'rgb']],
    ['the higher sorting order, though it is further', [[-4, -2]], ['gb']],
    [
      'a tile',
      [
        [-1.5, -2.5],
        [-1.5, -1.5],
      ],
      ['rb', ''],
    ],
    [
      'a line',
      [
        [0.1, -2],
        [2.9, -2],
      ],
      ['r', 'g'],
    ],
    [
      'a model',
      [
        [-3.5, -4.3],
        [-2.5, -4.3],
      ],
      ['rg', ''],
    ],
    ['a gizmo', [[1, -4]], ['b']],
    [
      'an image of the UI',
      [
        [5.5, -4.7],
        [7, -4.7],
        [5.5, -3.3],
      ],
      ['r', 'g', 'b'],
    ],
    ['its shadow', [[4.3, -4.5]], ['gb']],
  ];
  await eventually(async () => {
    const colors = await colorsAt(...expected.flatMap(([, points]) => points));
    return expected.map(([what, points]) => [what, points, colors.splice(0, points.length)]);
  }).toEqual(expected);
});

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

browserTest(
  'the hierarchy of 100,000 objects has few elements, and can be searched and walked by keyboard',
  async () => {
    const folder = project({
      'many.ts': `import { definePrefab, GameObject } from 'playerloop';
      import { Camera } from 'playerloop/components';
      export default (world) => {
        world.spawn(definePrefab('ant'), 100_000);
        new GameObject('the queen').transform.SetParent(new GameObject('nest', Camera).transform);
      };`,
    });
    const { page } = await openPage(await startViewer(folder, 'many.ts'));
    const selected = () => page.getByRole('textbox', { name: 'Name' }).inputValue();
    await eventually(() => page.getByRole('treeitem').count()).toBeGreaterThan(5);
    for (const key of ['End', 'ArrowRight', 'ArrowDown']) await page.getByRole('tree').press(key);
    await eventually(selected).toBe('the queen');
    expect(await page.getByRole('treeitem').count()).toBeLessThan(40);
    await page.getByRole('searchbox').fill('NES');
    await page.keyboard.press('Enter');
    await eventually(selected).toBe('nest');
    expect(await page.getByRole('treeitem').allInnerTexts()).toEqual(['Untitled', 'nest']);
  },
);

browserTest.each([
  ['examples/collector', '--param sea=8'],
  ['examples/boids/4-job.ts', '--param count=300 --threads 2'],
])('%s has the same stateHash as in Node', async (entry, options) => {
  const { page, step } = await open(entry, `--seed 7 ${options}`, '&screen=1920x1080');
  await step(58);
  const inNode = await project().playerloop(`run --json --frames 60 --seed 7 ${options}`, join(root, entry));
  expect(await page.evaluate('playerloop.world.stateHash()')).toBe(JSON.parse(inNode.stdout).stateHash);
});
