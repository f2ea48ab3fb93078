import { Destroy, Instantiate, Time, Vector2, Vector3 } from 'playerloop';
import { Image, Scrollbar, ScrollRect } from 'playerloop/components';
import { describe, expect, test } from 'vitest';
import { child, createUi, parts } from '../support.js';

const top = { anchorMin: [0, 1], anchorMax: [1, 1], pivot: [0, 1] };

/** A view of 200 by 200 in the middle of the screen, at the top of content that is 1,000 high. */
function createList(values = {}) {
  const ui = createUi();
  const list = child(ui.canvas, { sizeDelta: [200, 200] }, Image, ScrollRect);
  const content = child(list, { ...top, sizeDelta: [0, 1000] });
  Object.assign(list, { content, horizontal: false, ...values });
  const dragBy = (distance) => [ui.moveTo(400, 300), ui.down(), ui.moveTo(400, 311), ui.moveTo(450, 311 + distance)];
  return { ...ui, list, content, dragBy, y: () => content.anchoredPosition.y };
}

describe('a scrollbar', () => {
  function createBar(values = {}) {
    const ui = createUi();
    const bar = child(ui.canvas, { sizeDelta: [200, 20] }, Image, Scrollbar);
    const handleRect = child(bar, { sizeDelta: [0, 0] });
    const heard = [];
    Object.assign(bar, { handleRect, ...values }).onValueChanged.AddListener((value) => heard.push(value));
    return { ...ui, bar, heard, span: () => parts([handleRect.anchorMin.x, handleRect.anchorMax.x]) };
  }

  test('is dragged by the point of the handle that was pressed', () => {
    const { moveTo, down, heard, span } = createBar();
    moveTo(305, 300);
    down();
    moveTo(385, 300);
    expect(span()).toEqual([0.4, 0.6]);
    moveTo(700, 300);
    expect(parts(heard)).toEqual([0.5, 1]);
  });

  test('moves a page towards a press beside the handle, in its direction', () => {
    const { click, heard, span } = createBar({ direction: Scrollbar.Direction.RightToLeft });
    click(310, 300);
    expect([parts(heard), span()]).toEqual([[0.25], [0.6, 0.8]]);
  });

  test('keeps to its steps', () => {
    const { bar, heard } = createBar({ numberOfSteps: 3 });
    for (const value of [0.2, 0.3, 0.6, 7]) bar.value = value;
    expect(heard).toEqual([0.5, 1]);
  });
});

describe('a scroll rect', () => {
  test('has its position from 0 at the bottom to 1, at any scale, and tells of a move once', () => {
    const { world, list, y } = createList();
    list.transform.localScale = new Vector3(0.3, 0.3, 1);
    const heard = [];
    list.onValueChanged.AddListener((at) => heard.push(parts(at)));
    world.run();
    expect(list.verticalNormalizedPosition).toBe(1);
    list.verticalNormalizedPosition = 0.25;
    world.run(3);
    expect([parts([y()]), heard]).toEqual([[600], [[0, 0.25]]]);
  });

  test('follows a drag along its free axis, and coasts on only with inertia', () => {
    for (const inertia of [false, true]) {
      const { world, content, dragBy, up, y } = createList({ inertia });
      dragBy(100);
      expect(parts(content.anchoredPosition)).toEqual([0, 100]);
      up();
      world.run(3);
      expect(y() > 101).toBe(inertia);
    }
  });

  test('keeps decelerationRate of its speed each second, in unscaled time', () => {
    const { world, list } = createList({ decelerationRate: 0.5, velocity: new Vector2(0, 100) });
    Time.timeScale = 0;
    world.run(10, 0.1);
    expect(list.velocity.y).toBeCloseTo(50);
  });

  test.each([
    ['Clamped', 0, 0],
    ['Elastic', -40, 0],
    ['Unrestricted', -100, -100],
  ])('that is %s and pulled 100 past its end goes to %d, and then to %d', (type, pulled, rest) => {
    const { world, dragBy, up, y } = createList({ movementType: ScrollRect.MovementType[type], inertia: false });
    dragBy(-100);
    expect(y()).toBeCloseTo(pulled);
    up();
    world.run(60);
    expect(y()).toBeCloseTo(rest, 1);
  });

  test('turns with the wheel as far as its end', () => {
    const { act, moveTo, y } = createList({ scrollSensitivity: 30 });
    moveTo(400, 300);
    act((input) => input.scroll(0, -2));
    expect(y()).toBe(60);
    act((input) => input.scroll(0, 5));
    expect(y()).toBe(0);
  });

  test("sets its bar and follows it, and a copy follows the copy's", () => {
    const { world, canvas, list, y } = createList();
    list.verticalScrollbar = child(list, {}, Scrollbar);
    world.run();
    expect(list.verticalScrollbar).toMatchObject({ size: 0.2, value: 1 });
    const copy = Instantiate(list, canvas.transform);
    list.verticalScrollbar.value = 0.5;
    copy.verticalScrollbar.value = 0;
    expect([y(), copy.content.anchoredPosition.y]).toEqual([400, 800]);
  });

  test('gives the room of a bar that is not needed to the viewport', () => {
    const { world, list, content } = createList({
      verticalScrollbarVisibility: ScrollRect.ScrollbarVisibility.AutoHideAndExpandViewport,
      verticalScrollbarSpacing: -3,
    });
    const viewport = child(list, { pivot: [0, 1], sizeDelta: [0, 0] });
    const bar = child(list, { sizeDelta: [20, 0] }, Scrollbar);
    content.SetParent(viewport, false);
    Object.assign(list, { viewport, verticalScrollbar: bar });
    const state = () => [parts(viewport.rect.size), bar.transform.rect.height, bar.gameObject.activeSelf];
    world.run(2);
    expect(state()).toEqual([[183, 200], 200, true]);
    content.sizeDelta = new Vector2(0, 50);
    world.run(2);
    expect([state(), parts(content.anchoredPosition)]).toEqual([
      [[200, 200], 200, false],
      [0, 0],
    ]);
  });

  test('outlives its bar and its content, and leaves the content alone while it is scaled to nothing', () => {
    const { world, list, content, y } = createList({ verticalNormalizedPosition: 0.5 });
    list.verticalScrollbar = child(list, {}, Scrollbar);
    list.transform.localScale = Vector3.zero;
    world.run(5);
    expect(y()).toBe(400);
    for (const part of [list.verticalScrollbar, content]) {
      Destroy(part.gameObject);
      world.run(2);
    }
    list.enabled = false;
    expect(parts(list.normalizedPosition)).toEqual([0, 0]);
  });
});
