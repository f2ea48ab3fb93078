import {
  Color,
  Debug,
  DestroyImmediate,
  GameObject,
  Gizmos,
  Matrix4x4,
  MonoBehaviour,
  Ray,
  Vector2,
  Vector3,
  WaitForEndOfFrame,
} from 'playerloop';
import { expect, test } from 'vitest';
import { makeWorld } from '../support.js';

function makeDrawingWorld() {
  const { world, step } = makeWorld();
  const calls = [];
  class Painter extends MonoBehaviour {
    OnRenderObject() {
      calls.push(`${this.name} render`);
    }
    OnDrawGizmos() {
      calls.push(`${this.name} gizmos`);
    }
    OnDrawGizmosSelected() {
      calls.push(`${this.name} selected`);
    }
    OnGUI() {
      calls.push(`${this.name} gui`);
    }
  }
  world.drawing.enabled = true;
  return { world, step, calls, Painter };
}

test('nothing is called or recorded while nothing draws', () => {
  const { world, step, calls, Painter } = makeDrawingWorld();
  world.drawing.enabled = false;
  new GameObject('a', Painter);
  Debug.DrawLine(Vector3.zero, Vector3.up, Color.red, 10);
  Gizmos.DrawSphere(Vector3.zero, 1);
  step();
  expect([calls, world.drawing.shapes]).toEqual([[], []]);
  expect(makeWorld().world.drawing.enabled).toBe(false);
});

test('rendering comes after LateUpdate and before the end of the frame, callback by callback', () => {
  const { step, calls, Painter } = makeDrawingWorld();
  class First extends Painter {
    static executionOrder = -1;
    *Start() {
      yield new WaitForEndOfFrame();
      calls.push('end');
    }
    LateUpdate() {
      calls.push('late');
    }
  }
  new GameObject('a', Painter);
  new GameObject('b', First);
  step();
  expect(calls.join()).toBe('late,b render,a render,b gizmos,a gizmos,b gui,a gui,end');
});

test('a disabled script draws only gizmos, and an inactive or destroyed one nothing', () => {
  const { world, step, calls, Painter } = makeDrawingWorld();
  class Killer extends MonoBehaviour {
    OnRenderObject() {
      DestroyImmediate(victim);
      throw new Error('the others go on');
    }
  }
  new GameObject('killer', Killer);
  const victim = new GameObject('victim', Painter);
  new GameObject('inactive', Painter).SetActive(false);
  new GameObject('disabled').AddComponent(Painter).enabled = false;
  step();
  expect(calls).toEqual(['disabled gizmos']);
  world.expectLogs(/the others go on/);
});

test('the selection and its descendants get OnDrawGizmosSelected, until gizmos are off', () => {
  const { world, step, calls, Painter } = makeDrawingWorld();
  const [parent, child] = ['parent', 'child', 'other'].map((name) => new GameObject(name, Painter));
  child.transform.SetParent(parent.transform);
  world.drawing.selection = parent;
  step();
  expect(calls.splice(0).filter((call) => call.endsWith('selected'))).toEqual(['parent selected', 'child selected']);
  world.drawing.gizmos = false;
  step();
  expect(calls.filter((call) => /gizmos|selected/.test(call))).toEqual([]);
});

test('a line lasts for its duration and at least one frame, and is a copy', () => {
  const { world, step } = makeDrawingWorld();
  step();
  const end = new Vector3(1, 2, 3);
  Debug.DrawLine(Vector3.zero, end);
  Debug.DrawRay(new Vector2(1, 1), Vector2.up, Color.red, 0.375, false);
  end.x = 9;
  step();
  expect(world.drawing.shapes).toEqual([
    { kind: 'line', from: Vector3.zero, to: new Vector3(1, 2, 3), color: Color.white, depthTest: true },
    { kind: 'line', from: new Vector3(1, 1, 0), to: new Vector3(1, 2, 0), color: Color.red, depthTest: false },
  ]);
  step();
  expect(world.drawing.shapes).toHaveLength(1);
  step();
  expect(world.drawing.shapes).toEqual([]);
});

test('gizmos use the colour and matrix of their own callback, and last one frame', () => {
  const { world, step } = makeDrawingWorld();
  class Moved extends MonoBehaviour {
    OnDrawGizmos() {
      Gizmos.color = Color.green;
      Gizmos.matrix = Matrix4x4.Translate(new Vector3(10, 0, 0));
      Gizmos.DrawWireSphere(Vector3.up, 2);
      Gizmos.DrawRay(new Ray(Vector3.zero, Vector3.up));
    }
  }
  class Plain extends MonoBehaviour {
    OnDrawGizmos() {
      Gizmos.DrawCube(Vector3.zero, new Vector3(1, 2, 3));
      Gizmos.DrawLineStrip([Vector3.zero, Vector3.up, Vector3.right], true);
    }
  }
  new GameObject('gizmos', Moved, Plain);
  step(2);
  const [sphere, ray, cube, ...strip] = world.drawing.shapes;
  expect(sphere).toMatchObject({ kind: 'sphere', wire: true, color: Color.green });
  expect(sphere.matrix.MultiplyPoint(Vector3.up)).toEqual(new Vector3(10, 3, 0));
  expect(ray).toMatchObject({ from: new Vector3(10, 0, 0), to: new Vector3(10, 1, 0) });
  expect(cube).toMatchObject({ kind: 'cube', wire: false, color: Color.white });
  expect(cube.matrix.MultiplyPoint(Vector3.one)).toEqual(new Vector3(1, 2, 3));
  expect(strip.map((line) => line.to)).toEqual([Vector3.up, Vector3.right, Vector3.zero]);
});
