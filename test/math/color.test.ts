import { Color, Color32, ColorUtility, Gradient, GradientAlphaKey, GradientColorKey, GradientMode } from 'playerloop';
import { expect, test } from 'vitest';
import { between, expectNear, forAll } from './support.js';

test('three channels make an opaque colour, and none a clear one', () => {
  expect([new Color(1, 0, 0), new Color()]).toEqual([Color.red, Color.clear]);
  expect(`${Color.yellow} ${Color32.from(Color.yellow)}`).toBe(
    'RGBA(1.000, 0.922, 0.016, 1.000) RGBA(255, 235, 4, 255)',
  );
});

test('arithmetic includes alpha', () => {
  expectNear(
    [Color.red.add(Color.blue), Color.white.mul(0.5), Color.cyan.mul(Color.magenta)],
    [[1, 0, 1, 2], [0.5, 0.5, 0.5, 0.5], Color.blue],
  );
  expectNear([Color.Lerp(Color.clear, Color.red, 0.25), Color.green.grayscale], [0.25, 0, 0, 0.25, 0.587]);
});

test('HSV makes a round trip', () => {
  expectNear(
    [0, 1, 2, 3, 4, 5, 6].map((sixth) => Color.HSVToRGB(sixth / 6, 1, 1)),
    [Color.red, new Color(1, 1, 0), Color.green, Color.cyan, Color.blue, Color.magenta, Color.red],
  );
  expect([Color.HSVToRGB(0, 1, 2).r, Color.HSVToRGB(0, 1, 2, false).r]).toEqual([2, 1]);
  forAll(between(0, 1), between(0, 1), between(0, 1), (r, g, b) => {
    const hsv = [{ value: 0 }, { value: 0 }, { value: 0 }];
    Color.RGBToHSV(new Color(r, g, b), ...hsv);
    expectNear(Color.HSVToRGB(...hsv.map((box) => box.value)), [r, g, b, 1], 5e-7);
  });
});

test('Color32 rounds and clamps from a Color, and truncates in a blend', () => {
  expect(Color32.from(new Color(0.5, 2, -1, 0.2))).toEqual(new Color32(128, 255, 0, 51));
  expect(Color32.Lerp(new Color32(), new Color32(255, 1, 10, 255), 0.5)).toEqual(new Color32(127, 0, 5, 127));
  expect(Color.from(new Color32(255, 0, 0, 255))).toEqual(Color.red);
});

test.each([
  ['#f80', 'FF8800FF'],
  ['#F808', 'FF880088'],
  ['#123abc', '123ABCFF'],
  ['#01020304', '01020304'],
  ['Teal', '008080FF'],
])('"%s" is read as %s', (text, hex) => {
  const color = new Color();
  expect(ColorUtility.TryParseHtmlString(text, color)).toBe(true);
  expect([ColorUtility.ToHtmlStringRGBA(color), ColorUtility.ToHtmlStringRGB(color)]).toEqual([hex, hex.slice(0, 6)]);
});

test.each(['', 'ff0000', '#12345', '#ggg', 'constructor', null])('%j is not a colour', (text) => {
  const color = new Color();
  expect([ColorUtility.TryParseHtmlString(text, color), color]).toEqual([false, Color.white]);
});

function redToBlue(mode) {
  const gradient = new Gradient();
  gradient.SetKeys(
    [new GradientColorKey(Color.blue, 0.75), new GradientColorKey(Color.red, 0.25)],
    [new GradientAlphaKey(1, 0), new GradientAlphaKey(0, 1)],
  );
  gradient.mode = mode;
  return gradient;
}

test('a Gradient blends colour and alpha apart, and holds its ends', () => {
  expect(new Gradient().Evaluate(0.3)).toEqual(Color.white);
  expectNear(
    [-1, 0.375, 2].map((time) => redToBlue(GradientMode.Blend).Evaluate(time)),
    [Color.red, [0.75, 0, 0.25, 0.625], [0, 0, 1, 0]],
  );
});

test('a fixed Gradient shows the next key, and a perceptual one blends in Oklab', () => {
  expectNear(redToBlue(GradientMode.Fixed).Evaluate(0.3), [0, 0, 1, 0]);
  expect(ColorUtility.ToHtmlStringRGB(redToBlue(GradientMode.PerceptualBlend).Evaluate(0.5))).toBe('8C53A2');
});

test('a Gradient keeps its own keys, and a bad key changes nothing', () => {
  const gradient = redToBlue(GradientMode.Blend);
  gradient.colorKeys[0].color.g = 1;
  gradient.Evaluate(0).g = 1;
  expect(() => gradient.SetKeys([], [new GradientAlphaKey(1, Number.NaN)])).toThrow(
    'Key 0 of a Gradient has the time NaN',
  );
  expect([gradient.Equals(redToBlue(GradientMode.Blend)), gradient.Equals(new Gradient())]).toEqual([true, false]);
});
