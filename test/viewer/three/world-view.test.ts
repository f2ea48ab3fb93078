import {
  Color,
  Debug,
  Destroy,
  definePrefab,
  GameObject,
  Gizmos,
  Instantiate,
  MonoBehaviour,
  Quaternion,
  Random,
  Rect,
  ScriptableObject,
  Vector2,
  Vector3,
  Vector3Int,
} from 'playerloop';
import {
  Camera,
  Grid,
  Light,
  LineRenderer,
  Material,
  Mesh,
  MeshFilter,
  MeshGizmos,
  MeshRenderer,
  PrimitiveType,
  Renderer,
  Sprite,
  SpriteRenderer,
  Texture2D,
  Tile,
  Tilemap,
  TilemapRenderer,
} from 'playerloop/components';
import { WorldView } from 'playerloop/three';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import { add, parts } from '../../components/support.js';
import { createWorld } from '../../support/world.js';

function createView() {
  const world = createWorld({ screen: { width: 800, height: 400 } });
  const scene = new THREE.Scene();
  const view = new WorldView(world, scene);
  const sync = () => {
    view.update();
    scene.updateMatrixWorld();
  };
  const batches = () => {
    sync();
    return scene.getObjectsByProperty('isInstancedMesh', true);
  };
  /** Where each instance is in the three.js scene. */
  const places = () =>
    batches()
      .flatMap((mesh) =>
        Array.from({ length: mesh.count }, (_, i) =>
          mesh.localToWorld(new THREE.Vector3().fromArray(mesh.instanceMatrix.array, 16 * i + 12)),
        ),
      )
      .map((point) => String(parts(point)))
      .sort();
  /** The name of what is seen from the front at a point. */
  const seenAt = (x, y) => {
    sync();
    return view.pick(new THREE.Raycaster(new THREE.Vector3(x, y, 50), new THREE.Vector3(0, 0, -1)))?.name;
  };
  return { world, scene, view, sync, batches, places, seenAt };
}

function cube(x = 0, y = 0, z = 0) {
  const object = GameObject.CreatePrimitive(PrimitiveType.Cube);
  object.transform.position = new Vector3(x, y, z);
  return object;
}

const unitSprite = () => Sprite.Create(new Texture2D(8, 8), new Rect(0, 0, 8, 8), new Vector2(0.5, 0.5), 8);

test('objects with materials of their own are one InstancedMesh, with Z mirrored', () => {
  const { batches, places } = createView();
  cube(1, 2, 3).GetComponent(Renderer).material.color = Color.red;
  cube(4, 5, 6).GetComponent(Renderer).material.color = Color.blue;
  expect(places()).toEqual(['1,2,-3', '4,5,-6']);
  expect(batches().map(({ instanceColor }) => [...instanceColor.array])).toEqual([[1, 0, 0, 0, 0, 1]]);
});

test("spawned rows are drawn from the world's own matrices, and get no GameObject", () => {
  const { world, batches } = createView();
  let constructed = 0;
  class Counted extends MonoBehaviour {
    constructor() {
      super();
      constructed++;
    }
  }
  const prefab = definePrefab('row', (object) => {
    object.AddComponent(Counted);
    object.AddComponent(MeshFilter).sharedMesh = Mesh.builtIn(PrimitiveType.Cube);
    object.AddComponent(MeshRenderer).sharedMaterial = new Material();
  });
  world.spawn(prefab, 1000);
  const [batch] = batches();
  expect([batch.count, constructed]).toEqual([1000, 1]);
  expect(batch.instanceMatrix.array.buffer).toBe(world.matrices().buffer);
});

test('nothing is uploaded again while nothing moves', () => {
  const { world, batches } = createView();
  const object = cube();
  const version = () => batches()[0].instanceMatrix.version;
  world.run();
  const before = version();
  world.run(3);
  expect(version()).toBe(before);
  object.transform.Translate(1, 0, 0);
  expect(version()).toBeGreaterThan(before);
});

test('through random births, deaths, moves and switches, it shows just the enabled renderers where they are', () => {
  const { world, places } = createView();
  let objects = [cube(), cube()];
  const any = () => objects[Random.RangeInt(0, objects.length)];
  const changes = [
    () => objects.push(cube(Random.RangeInt(0, 99)), Instantiate(objects.at(-1))),
    () => objects.push(...Array.from({ length: 10 }, () => cube(0, Random.RangeInt(0, 99)))),
    () => Destroy(objects.slice(2).at(Random.RangeInt(0, objects.length))),
    () => any().transform.Translate(1, 0, 2),
    () => objects.at(-1).transform.SetParent(objects[0].transform),
    () => any().SetActive(Random.value < 0.7),
    () => Object.assign(any().GetComponent(Renderer), { enabled: Random.value < 0.7 }),
    () => Object.assign(any().GetComponent(MeshFilter), { sharedMesh: Mesh.builtIn(Random.RangeInt(3, 6)) }),
    () => world.matrices(),
    () => world.run(),
  ];
  for (let round = 0; round < 150; round++) {
    for (let i = 0; i < 4; i++) {
      changes[Random.RangeInt(0, changes.length)]();
      objects = objects.filter((object) => !object.Equals(null));
    }
    const shown = objects.filter((object) => object.activeInHierarchy && object.GetComponent(Renderer).enabled);
    expect(places()).toEqual(
      shown
        .map(
          ({
            transform: {
              position: { x, y, z },
            },
          }) => String(parts([x, y, -z])),
        )
        .sort(),
    );
  }
});

test('a change in a frame, to a shared material or to a mesh, reaches the picture', () => {
  const { world, batches } = createView();
  const object = cube();
  const { mesh } = object.GetComponent(MeshFilter);
  batches();
  add(
    class extends MonoBehaviour {
      Start() {
        object.GetComponent(Renderer).sharedMaterial.color = Color.green;
        mesh.triangles = [0, 1, 2];
      }
    },
  );
  world.run();
  const [{ instanceColor, geometry }] = batches();
  expect([[...instanceColor.array], geometry.index.count]).toEqual([[0, 1, 0], 3]);
});

test('an object that is scaled inside out has its triangles turned', () => {
  const { batches } = createView();
  const object = cube();
  const before = [...batches()[0].geometry.index.array];
  object.transform.localScale = new Vector3(-1, 1, 1);
  expect([...batches()[0].geometry.index.array]).toEqual(before.reverse());
});

test.each([false, true])(
  'the camera puts a point where WorldToViewportPoint does (orthographic: %s)',
  (orthographic) => {
    const { view } = createView();
    const camera = Object.assign(add(Camera), { orthographic });
    camera.transform.SetPositionAndRotation(new Vector3(1, 2, -8), Quaternion.Euler(15, -20, 30));
    view.update();
    const { x, y } = new THREE.Vector3(2, 1, -3).project(view.camera);
    const expected = camera.WorldToViewportPoint(new Vector3(2, 1, 3));
    expect(parts([(x + 1) / 2, (y + 1) / 2])).toEqual(parts([expected.x, expected.y]));
  },
);

test('sprites stack by their order, and within that by depth', () => {
  const { seenAt } = createView();
  const sprite = unitSprite();
  const [a, b] = ['a', 'b'].map((name) => Object.assign(add(SpriteRenderer, name), { sprite }));
  a.sortingOrder = 1;
  expect([seenAt(0.2, 0.4), seenAt(0.6, 0)]).toEqual(['a', undefined]);
  a.sortingOrder = 0;
  b.transform.position = new Vector3(0, 0, -1);
  expect(seenAt(0.2, 0.4)).toBe('b');
});

test("what a system writes in renderers' columns is drawn, for objects and for spawned rows", () => {
  const { world, batches, seenAt } = createView();
  const sprite = unitSprite();
  const front = Object.assign(add(SpriteRenderer, 'object'), { sprite, sortingOrder: 1 });
  const prefab = definePrefab('row', (object) => Object.assign(object.AddComponent(SpriteRenderer), { sprite }));
  const [row] = world.spawn(prefab, 1);
  const [crate] = world.spawn(cube(9), 1);
  expect([seenAt(0.2, 0.4), batches().length]).toEqual(['object', 1]);
  world.addSystem({
    name: 'restack',
    query: { sprite: SpriteRenderer },
    run({ sprite: { sortingOrder, color } }) {
      sortingOrder[row] = 2;
      color.g[front.gameObject.entity] = 0.5;
    },
  });
  world.run();
  expect([seenAt(0.2, 0.4), front.color.g]).toEqual(['row(Clone)', 0.5]);
  world.columns(SpriteRenderer).forceRenderingOff[row] = 1;
  world.columns(MeshRenderer).receiveShadows[crate] = 0;
  expect([seenAt(0.2, 0.4), batches().length]).toEqual(['object', 2]);
});

test('a tilemap follows its cells and its grid, and a line its points', () => {
  const { seenAt } = createView();
  const [grid, map] = [add(Grid), add(TilemapRenderer, 'map').GetComponent(Tilemap)];
  map.transform.SetParent(grid.transform);
  expect(seenAt(2.5, 1.4)).toBe(undefined);
  map.SetTile(new Vector3Int(2, 1, 0), Object.assign(ScriptableObject.CreateInstance(Tile), { sprite: unitSprite() }));
  expect(seenAt(2.5, 1.4)).toBe('map');
  grid.cellSize = new Vector3(2, 2, 0);
  add(LineRenderer, 'line').positions = [new Vector3(-9, 0, 0), new Vector3(-9, 5, 0)];
  expect([seenAt(2.5, 1.4), seenAt(5, 3.1), seenAt(-9.3, 2), seenAt(-10, 2)]).toEqual([
    undefined,
    'map',
    'line',
    undefined,
  ]);
});

test('gizmos last for their frame, lights come and go, and dispose leaves the scene empty', () => {
  const { world, scene, view, sync } = createView();
  const count = (kind) => {
    sync();
    return scene.getObjectsByProperty(kind, true).length;
  };
  const light = add(Light);
  Gizmos.DrawWireSphere(Vector3.zero, 1);
  Debug.DrawLine(Vector3.zero, Vector3.one);
  expect([count('isLineSegments'), count('isPointLight')]).toEqual([1, 1]);
  Destroy(light);
  world.run(2);
  expect([count('isLineSegments'), count('isPointLight')]).toEqual([0, 0]);
  view.dispose();
  expect(scene.children).toEqual([]);
});

test('a gizmo can be a mesh, its edges or a frustum', () => {
  const { world, places } = createView();
  const quad = Mesh.builtIn(PrimitiveType.Quad);
  MeshGizmos.DrawMesh(quad, new Vector3(1, 2, 3));
  MeshGizmos.DrawWireMesh(quad);
  MeshGizmos.DrawFrustum(Vector3.zero, 90, 10, 1, 2);
  const { shapes } = world.drawing;
  expect([places(), shapes.length, parts(shapes.at(-1).to)]).toEqual([['1,2,-3'], 6 + 12, [20, -10, 10]]);
});

test('wrong arguments say what to write', () => {
  expect(() => new WorldView(createWorld())).toThrow('Write new WorldView(world, scene)');
});

test("an object that changes its layer follows the camera's culling mask", () => {
  const { batches } = createView();
  add(Camera).cullingMask = 1;
  cube();
  const shown = () => batches().filter(({ visible }) => visible).length;
  expect(shown()).toBe(1);
  GameObject.Find('Cube').layer = 5;
  expect(shown()).toBe(0);
});

test('a texture that was empty is drawn once it has a size', () => {
  const { batches } = createView();
  const texture = new Texture2D(0, 0);
  cube().GetComponent(Renderer).material.mainTexture = texture;
  expect(batches()[0].material.map).toBe(null);
  texture.Reinitialize(2, 2);
  texture.Apply();
  expect(batches()[0].material.map.image.width).toBe(2);
});

test('the last view to go switches drawing off, also after its world has gone', () => {
  const { world, view } = createView();
  const second = new WorldView(world, new THREE.Scene());
  view.dispose();
  expect(world.drawing.enabled).toBe(true);
  world.dispose();
  second.dispose();
  expect(world.drawing.enabled).toBe(false);
});
