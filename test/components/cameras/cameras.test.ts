import { GameObject, MonoBehaviour, Quaternion, Rect, Vector3 } from 'playerloop';
import { Camera, PrimitiveType, Renderer } from 'playerloop/components';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';
import { add, parts } from '../support.js';

const screen = { width: 800, height: 400 };

test('Camera.main is the first enabled camera with its tag, in each world', () => {
  createWorld();
  const [, first, second] = [add(Camera), add(Camera), add(Camera)];
  expect(Camera.main).toBe(null);
  first.tag = second.tag = 'MainCamera';
  expect(Camera.main).toBe(first);
  first.enabled = false;
  expect([Camera.main, Camera.allCamerasCount]).toEqual([second, 2]);
  createWorld();
  expect(Camera.main).toBe(null);
});

test('a perspective camera puts +X on the right and +Y at the top, and converts back', () => {
  createWorld({ screen });
  const camera = Object.assign(add(Camera), { fieldOfView: 90 });
  expect(parts(camera.WorldToScreenPoint(new Vector3(10, 5, 10)))).toEqual([600, 300, 10]);
  expect(camera.WorldToViewportPoint(new Vector3(0, 0, -3)).z).toBe(-3);
  camera.transform.SetPositionAndRotation(new Vector3(1, 2, 3), Quaternion.Euler(20, 70, 10));
  expect(parts(camera.WorldToScreenPoint(camera.ScreenToWorldPoint(new Vector3(123, 45, 7))))).toEqual([123, 45, 7]);
});

test('rays fan out in perspective, and are parallel in an orthographic view', () => {
  createWorld({ screen });
  const camera = Object.assign(add(Camera), { fieldOfView: 90, nearClipPlane: 1 });
  const fanned = camera.ScreenPointToRay(new Vector3(400, 400, 0));
  expect([parts(fanned.origin), parts(fanned.direction.mul(Math.SQRT2))]).toEqual([
    [0, 1, 1],
    [0, 1, 1],
  ]);
  camera.orthographic = true;
  const parallel = camera.ScreenPointToRay(new Vector3(0, 0, 0));
  expect([parts(parallel.origin), parts(parallel.direction)]).toEqual([
    [-10, -5, 1],
    [0, 0, 1],
  ]);
});

test('a camera with part of the screen has that aspect, and follows a resize', () => {
  const world = createWorld({ screen });
  const camera = Object.assign(add(Camera), { rect: new Rect(0.5, 0, 0.5, 1) });
  expect([camera.aspect, ...parts(camera.ViewportToScreenPoint(new Vector3(0.5, 0.5, 0)))]).toEqual([1, 600, 200, 0]);
  world.input.resizeScreen(400, 400);
  world.run();
  expect(camera.aspect).toBe(0.5);
});

test('a renderer is visible only in front of a camera that sees its layer', () => {
  createWorld();
  const camera = add(Camera);
  const renderer = GameObject.CreatePrimitive(PrimitiveType.Cube).GetComponent(Renderer);
  const visibleAt = (z) => {
    renderer.transform.position = new Vector3(0, 0, z);
    return renderer.isVisible;
  };
  expect([visibleAt(-5), visibleAt(2000), visibleAt(5)]).toEqual([false, false, true]);
  camera.cullingMask = ~1;
  expect(renderer.isVisible).toBe(false);
});

test('a script hears once when its object comes into view, and once when it leaves', () => {
  const world = createWorld();
  const heard = [];
  class Shot extends MonoBehaviour {
    Update() {
      this.transform.Translate(0, 0, 4);
    }
    OnBecameVisible() {
      heard.push(`in at ${this.transform.position.z}`);
    }
    OnBecameInvisible() {
      heard.push(`out at ${this.transform.position.z}`);
    }
  }
  add(Camera).farClipPlane = 10;
  GameObject.CreatePrimitive(PrimitiveType.Cube).AddComponent(Shot).transform.position = new Vector3(0, 0, -8);
  world.run(8);
  expect(heard).toEqual(['in at 0', 'out at 12']);
});

test('a value of the wrong type names the property and the object', () => {
  createWorld();
  expect(() => Object.assign(add(Camera, 'eye'), { fieldOfView: '60' })).toThrow(
    /fieldOfView of Camera on "eye".*a number/,
  );
});

test("a ray's direction is the same far from the origin", () => {
  createWorld({ screen });
  const camera = add(Camera);
  const { direction } = camera.ScreenPointToRay(new Vector3(123, 45, 0));
  camera.transform.position = new Vector3(50_000, 0, 50_000);
  expect(camera.ScreenPointToRay(new Vector3(123, 45, 0)).direction).toEqual(direction);
});
