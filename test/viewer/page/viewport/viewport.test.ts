import { browserTest, eventually } from '../../../support/browser.js';
import { open } from '../support.js';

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
