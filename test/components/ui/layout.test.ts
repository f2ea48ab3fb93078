import { GameObject, Instantiate, Vector2, Vector3 } from 'playerloop';
import {
  Camera,
  Canvas,
  CanvasScaler,
  ContentSizeFitter,
  GridLayoutGroup,
  HorizontalLayoutGroup,
  LayoutElement,
  RectOffset,
  RectTransform,
  RenderMode,
  Text,
  VerticalLayoutGroup,
} from 'playerloop/components';
import { expect, test } from 'vitest';
import { add, child, createUi, parts } from '../support.js';

/** Left, bottom, right and top, in world space. */
function edgesOf({ transform }) {
  const corners = [];
  transform.GetWorldCorners(corners);
  return [corners[0], corners[2]].flatMap((corner) => parts(corner).slice(0, 2));
}

const stretched = { anchorMin: [0, 0], anchorMax: [1, 1] };

test('a graphic turns the Transform into a RectTransform, in place', () => {
  createUi();
  const object = new GameObject();
  const { transform } = object;
  transform.position = new Vector3(3, 4, 5);
  expect(object.AddComponent(Text).rectTransform).toBe(transform);
  expect(object.GetComponent(RectTransform).anchoredPosition3D).toEqual(new Vector3(3, 4, 5));
});

test('anchors keep their distances when the screen changes, through all levels', () => {
  const { world, canvas } = createUi();
  const panel = child(canvas, { ...stretched, offsetMin: [10, 20], offsetMax: [-30, -40] });
  const corner = child(panel, { anchorMin: [1, 1], anchorMax: [1, 1], pivot: [1, 1], anchoredPosition: [-5, -0.1] });
  expect([edgesOf(panel), edgesOf(corner)]).toEqual([
    [10, 20, 770, 560],
    [665, 459.9, 765, 559.9],
  ]);
  world.input.resizeScreen(400, 300);
  world.run();
  expect([edgesOf(panel), edgesOf(corner)]).toEqual([
    [10, 20, 370, 260],
    [265, 159.9, 365, 259.9],
  ]);
  expect(corner.anchoredPosition.y).toBe(Math.fround(-0.1));
});

test('a write to position shows in anchoredPosition', () => {
  const { canvas } = createUi();
  const rect = child(canvas, { anchorMin: [0, 0], anchorMax: [0, 0] });
  rect.position = new Vector3(70, 80, 0);
  expect(parts(rect.anchoredPosition)).toEqual([70, 80]);
});

test('a new parent keeps either the rectangle or the anchored values', () => {
  const { canvas } = createUi();
  const small = child(canvas, { sizeDelta: [200, 100] });
  const [kept, moved] = [0, 1].map(() => child(canvas, { ...stretched, sizeDelta: [-20, -20] }));
  kept.SetParent(small, true);
  moved.SetParent(small, false);
  expect([edgesOf(kept), edgesOf(moved)]).toEqual([
    [10, 10, 790, 590],
    [310, 260, 490, 340],
  ]);
  expect(edgesOf(Instantiate(moved, canvas.transform))).toEqual([10, 10, 790, 590]);
});

test('an inset counts from its edge', () => {
  const rect = child(createUi().canvas);
  rect.SetInsetAndSizeFromParentEdge(RectTransform.Edge.Top, 10, 50);
  rect.SetInsetAndSizeFromParentEdge(RectTransform.Edge.Left, 20, 30);
  expect(edgesOf(rect)).toEqual([20, 540, 50, 590]);
});

test('a scaler scales the canvas with the screen', () => {
  const { canvas } = createUi();
  Object.assign(canvas.gameObject.AddComponent(CanvasScaler), {
    uiScaleMode: CanvasScaler.ScaleMode.ScaleWithScreenSize,
    referenceResolution: new Vector2(400, 400),
  });
  expect([canvas.scaleFactor, canvas.transform.rect.width]).toEqual([2, 400]);
  expect(edgesOf(child(canvas))).toEqual([300, 200, 500, 400]);
});

test("a canvas fills its camera's view, and in world space stays where it was put", () => {
  const { world, canvas } = createUi();
  const worldCamera = Object.assign(add(Camera), { orthographic: true, orthographicSize: 3 });
  Object.assign(canvas, { renderMode: RenderMode.ScreenSpaceCamera, worldCamera });
  const sign = new GameObject();
  sign.transform.position = new Vector3(1, 2, 3);
  sign.AddComponent(Canvas).renderMode = RenderMode.WorldSpace;
  world.run();
  expect([edgesOf(canvas), parts(sign.transform.position)]).toEqual([
    [-4, -3, 4, 3],
    [1, 2, 3],
  ]);
});

test('a row gives each its preferred width, and shares out the rest', () => {
  const { world, canvas } = createUi();
  const row = child(canvas, { ...stretched, sizeDelta: [0, 0] }, HorizontalLayoutGroup);
  Object.assign(row, { spacing: 10, padding: new RectOffset(5, 5, 1, 2), childForceExpandWidth: false });
  const items = [{ preferredWidth: 100 }, { ignoreLayout: true }, { flexibleWidth: 1 }].map((wish) =>
    Object.assign(child(row, {}, LayoutElement), wish),
  );
  world.run();
  expect(items.map(edgesOf)).toEqual([
    [5, 2, 105, 599],
    [350, 250, 450, 350],
    [115, 2, 795, 599],
  ]);
});

test('a fitter sizes a column to its children', () => {
  const { world, canvas } = createUi();
  const column = Object.assign(child(canvas, {}, VerticalLayoutGroup), { childControlHeight: false, spacing: 10 });
  column.gameObject.AddComponent(ContentSizeFitter).verticalFit = ContentSizeFitter.FitMode.PreferredSize;
  const items = [20, 30].map((height) => child(column, { sizeDelta: [0, height] }));
  world.run();
  expect(items.map(edgesOf)).toEqual([
    [350, 310, 450, 330],
    [350, 270, 450, 300],
  ]);
});

test('a grid wraps at its width', () => {
  const { world, canvas } = createUi();
  const grid = Object.assign(child(canvas, {}, GridLayoutGroup), { cellSize: new Vector2(40, 10) });
  const items = [0, 1, 2].map(() => child(grid));
  world.run();
  expect(items.map((item) => edgesOf(item).slice(0, 2))).toEqual([
    [350, 340],
    [390, 340],
    [350, 330],
  ]);
});
