import { expect, test } from 'vitest';
import { imageSize } from '../../../packages/importer/src/assets/media-headers.js';
import { migrated } from '../support.js';
import { mp3, wav } from './media.js';

const png = '89504e470d0a1a0a0000000d494844520000012c000000c8';

test.each([
  ['a PNG', 'png', png, [300, 200]],
  ['a PNG under another ending', 'jpg', png, [300, 200]],
  ['a TGA with a palette', 'tga', '0001010000000118000000002c01c8000800', [300, 200]],
  ['a PNG that is cut short', 'png', png.slice(0, -4), undefined],
  ['a PNG that is wider than Unity allows', 'png', png.replace('0000012c', '0001012c'), undefined],
  ['a JPEG of nothing but zeros', 'jpg', `ffd8${'00'.repeat(999)}`, undefined],
  ['an empty file', 'png', '', undefined],
])('the size of %s', (_, extension, hex, size) => {
  expect(imageSize(Buffer.from(hex, 'hex'), extension)).toEqual(size);
});

test('sounds have their length, rate and channels, and a damaged one is reported', async () => {
  const { findings, read } = await migrated({
    'Assets/A.cs': 'class A { }',
    'Assets/Resources/hit.wav': wav(2),
    'Assets/Resources/tune.mp3': mp3(441),
    'Assets/Resources/cut.wav': wav(2).subarray(0, 30),
  });
  const clip = (name) => JSON.parse(read(`Assets/Resources/${name}.json`)).assets[8300000].properties;
  expect(clip('hit.wav')).toEqual({ name: 'hit', length: 2, frequency: 1000, channels: 1 });
  expect(clip('tune.mp3')).toEqual({ name: 'tune', length: expect.closeTo(11.52, 1), frequency: 44100, channels: 2 });
  expect(clip('cut.wav')).toEqual({ name: 'cut', length: 0 });
  expect(findings).toMatchObject([{ file: 'Assets/Resources/cut.wav', code: 'unsupported-asset' }]);
});
