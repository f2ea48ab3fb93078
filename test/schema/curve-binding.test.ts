import { Color, Vector2 } from 'playerloop';
import { Camera, Light, LineRenderer, Material, RectTransform, Slider, SpriteRenderer } from 'playerloop/components';
import { expect, test } from 'vitest';
import { bindCurve } from '../../packages/schema/src/index.js';
import { add } from '../components/support.js';
import { createWorld } from '../support/world.js';

test.each([
  [Light, 'm_SpotAngle', 'spotAngle', 30, 500, 179],
  [Light, 'm_Shadows.m_Strength', 'shadowStrength', 1, 0.25, 0.25],
  [Light, 'm_Color.g', 'color', 1, 0.5, new Color(1, 0.5, 1, 1)],
  [Light, 'm_Enabled', 'enabled', 1, 0, false],
  [Camera, 'field of view', 'fieldOfView', 60, 45, 45],
  [SpriteRenderer, 'm_FlipX', 'flipX', 0, 1, true],
  [SpriteRenderer, 'm_SortingOrder', 'sortingOrder', 0, 2.7, 3],
  [SpriteRenderer, 'm_Size.y', 'size', 1, 4, new Vector2(1, 4)],
  [RectTransform, 'm_AnchoredPosition.x', 'anchoredPosition', 0, 8, new Vector2(8, 0)],
  [Slider, 'm_Value', 'value', 0, 0.5, 0.5],
])('a curve for %o at %s drives %s', (type, attribute, name, before, given, after) => {
  createWorld();
  const component = add(type);
  const binding = bindCurve(component, attribute);
  expect(binding.get()).toBe(before);
  binding.set(given);
  expect(component[name]).toEqual(after);
});

test('a curve drives an item of a list, or a part of one', () => {
  createWorld();
  const [line, material] = [add(LineRenderer), new Material()];
  bindCurve(line, 'm_Materials.Array.data[0]').set(material);
  bindCurve(line, 'm_Positions.Array.data[1].y').set(3);
  expect([line.sharedMaterial === material, line.GetPosition(1).y]).toEqual([true, 3]);
});

test('an attribute that names nothing, or no single number, has no binding', () => {
  createWorld();
  const light = add(Light);
  const attributes = ['m_Cookie', 'm_SpotAngles', 'm_SpotAngle.x', 'm_Color', 'm_Color.x', ''];
  expect(attributes.filter((attribute) => bindCurve(light, attribute))).toEqual([]);
});

test('a curve for an item that the list lacks reads nothing and changes nothing', () => {
  createWorld();
  const line = add(LineRenderer);
  for (const attribute of ['m_Positions.Array.data[5].y', 'm_Materials.Array.data[3]']) {
    bindCurve(line, attribute).set(1);
    expect(bindCurve(line, attribute).get()).toBe(undefined);
  }
  expect([line.positionCount, line.sharedMaterials.length]).toEqual([2, 1]);
});
