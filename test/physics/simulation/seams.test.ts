/* A level floor or an upright wall is smooth, however it is put together. */
import { Quaternion, ScriptableObject, Vector2, Vector3Int } from 'playerloop';
import { Grid, Mesh, Tile, Tilemap } from 'playerloop/components';
import { EdgeCollider2D, MeshCollider, PolygonCollider2D, TilemapCollider2D } from 'playerloop/physics';
import { describe, expect, test } from 'vitest';
import {
  createWorld,
  dimensions,
  dt,
  expectNear,
  expectWithin,
  listener,
  place,
  plane,
  space,
  v3,
} from '../support.js';

const range = (count) => Array.from({ length: count }, (_, i) => i);

/** A square grid of triangles, level at y = 0. */
function gridMesh(columns, rows, size) {
  const vertices = range((columns + 1) * (rows + 1)).map((i) =>
    v3((i % (columns + 1)) * size, 0, (Math.floor(i / (columns + 1)) - rows / 2) * size),
  );
  const triangles = range(columns * rows).flatMap((cell) => {
    const i = cell + Math.floor(cell / columns);
    return [i, i + columns + 1, i + 1, i + 1, i + columns + 1, i + columns + 2];
  });
  return Object.assign(new Mesh(), { vertices, triangles });
}

function tilemapOf(cells) {
  const tilemap = place('tiles', [0, 0], Tilemap, TilemapCollider2D).GetComponent(Tilemap);
  tilemap.transform.parent = place('grid', [0, 0], Grid).transform;
  const tile = ScriptableObject.CreateInstance(Tile);
  for (const [x, y] of cells) tilemap.SetTile(new Vector3Int(x, y, 0), tile);
}

const boxes = ({ Box }, ...more) => {
  for (const x of range(90)) place('tile', [x - 3, -0.5], [Box, { size: v3(1, 1, 9) }], ...more);
};
const edge = (edgeRadius, wobble) => () => {
  const points = range(130).map((i) => new Vector2(0.7 * i - 3, (i % 2) * wobble - edgeRadius));
  place('ground', [0, 0], [EdgeCollider2D, { points, edgeRadius }]);
};

/** Each is level at y = 0, from x = -3 to 80 or more. */
const floors = [
  ...dimensions.flatMap((kit) => [
    { kit, name: 'boxes', build: () => boxes(kit) },
    { kit, name: 'kinematic boxes', build: () => boxes(kit, [kit.Body, { isKinematic: true }]) },
    {
      kit,
      name: 'long overlapping boxes',
      build: () => range(12).map((i) => place('slab', [7.7 * i, -1], [kit.Box, { size: v3(8, 2, 9) }])),
    },
  ]),
  { kit: plane, name: 'one edge', build: edge(0, 0) },
  { kit: plane, name: 'a slightly uneven edge', build: edge(0, 0.0005) },
  { kit: plane, name: 'a thick uneven edge', build: edge(0.1, 0.0005) },
  { kit: plane, name: 'separate edges', build: () => range(90).map((x) => place('edge', [x - 3, 0], EdgeCollider2D)) },
  {
    kit: plane,
    name: 'a polygon like a comb',
    build() {
      const teeth = range(90).map((i) => new Vector2(i - 3, -1 - (i % 2)));
      place('ground', [0, 0], [PolygonCollider2D, { points: [...teeth, new Vector2(86, 0), new Vector2(-3, 0)] }]);
    },
  },
  {
    kit: space,
    name: 'triangles',
    build: () => place('mesh', [-3, 0], [MeshCollider, { sharedMesh: gridMesh(90, 8, 1) }]),
  },
  {
    kit: space,
    name: 'separate meshes',
    build: () => range(23).map((i) => place('mesh', [4 * i - 3, 0], [MeshCollider, { sharedMesh: gridMesh(2, 4, 2) }])),
  },
];

describe.each(floors)('$kit.name, on $name', ({ kit, build }) => {
  /** Runs for 3 s as a platformer's script does. Gives the share of the way that it lost, and how high it got. */
  function run(Shape, speed, { jumps = false, start = 0 } = {}) {
    const world = createWorld();
    build();
    const body = place(
      'player',
      [start, 0.5, 0.3],
      [Shape, { sharedMaterial: kit.material(0) }],
      [kit.Body, { freezeRotation: true }],
    );
    let [slowest, highest] = [speed, 0];
    for (let i = 0; i < 150; i++) {
      const jump = jumps && body.position.y < 0.51 && body.velocity.y < 0.1 && i % 10 === 0;
      body.velocity = v3(speed, jump ? 4 : body.velocity.y);
      const before = body.position.x;
      world.run();
      slowest = Math.min(slowest, (body.position.x - before) / dt);
      highest = Math.max(highest, body.position.y - 0.5);
    }
    world.dispose();
    return { slowest, highest };
  }

  test.each(['Box', 'Ball', 'Capsule'])('a %s neither catches nor hops', (shape) => {
    for (const speed of [0.5, 2, 3.3, 5, 8, 25]) {
      const { slowest, highest } = run(kit[shape], speed);
      expect(slowest, `at ${speed}`).toBeGreaterThan(0.85 * speed);
      expect(highest, `at ${speed}`).toBeLessThan(0.01);
    }
  });

  test('a box that lands on the run does not catch', () => {
    for (const speed of [2, 3.3, 5, 8])
      for (const start of [0, 0.17, 0.41, 0.73])
        expect(run(kit.Box, speed, { jumps: true, start }).slowest, `at ${speed} from ${start}`).toBeGreaterThan(
          0.85 * speed,
        );
  });

  test('a box that is free to turn slides as far as friction lets it', () => {
    for (const speed of [4, 7, 11, 20]) {
      const world = createWorld();
      build();
      const body = place(
        'crate',
        [0, 0.25, 0.3],
        [kit.Box, { size: v3(1, 0.5, 1) }],
        [kit.Body, { velocity: v3(speed) }],
      );
      if (kit === space) body.transform.rotation = Quaternion.Euler(0, 5 * speed, 0);
      world.run(300);
      const way = speed ** 2 / (2 * kit.friction * 9.81);
      expectWithin(body.position.x, way, 0.06 * way);
      world.dispose();
    }
  });
});

test.each([
  ...dimensions.map((kit) => ({
    kit,
    name: 'boxes',
    build: () => range(40).map((i) => place('brick', [1.5, -i], kit.Box)),
  })),
  {
    kit: plane,
    name: 'a tilemap',
    build: () => tilemapOf(range(40).flatMap((i) => range(1 + (i % 3)).map((x) => [x + 1, -i]))),
  },
])('$kit.name: a smooth box that presses on a wall of $name falls freely', ({ kit, build }) => {
  const world = createWorld();
  build();
  const sharedMaterial = kit.material(0);
  Object.assign(sharedMaterial, { frictionCombine: 2 });
  const body = place('player', [0.45, 0], [kit.Box, { sharedMaterial }], [kit.Body, { freezeRotation: true }]);
  for (let i = 0; i < 100; i++) {
    body.velocity = v3(6, body.velocity.y);
    world.run();
  }
  expectWithin(body.velocity.y, -2 * 9.81, 0.1);
  expectWithin(body.position.x, 0.5, 0.01);
});

describe.each(dimensions)('$name', (kit) => {
  test.each([0.03, 0.5])('a step of %d still stops a box', (height) => {
    const world = createWorld();
    boxes(kit);
    place('step', [3, height - 0.5], kit.Box);
    const body = place('player', [0, 0.5], kit.Box, [kit.Body, { freezeRotation: true }]);
    for (let i = 0; i < 200; i++) {
      body.velocity = v3(1, body.velocity.y);
      world.run();
    }
    expectWithin(body.position.x, 2, 0.02);
  });

  test('a box that is driven over a row of crates does not catch', () => {
    const world = createWorld();
    place('ground', [0, -1.5], [kit.Box, { size: v3(99, 1, 9) }]);
    for (const x of range(15)) place('crate', [x, -0.5], kit.Box, [kit.Body, { mass: 50 }]);
    const body = place('player', [0, 0.5], kit.Box, [kit.Body, { freezeRotation: true }]);
    for (let i = 0; i < 250; i++) {
      body.velocity = v3(2, body.velocity.y);
      world.run();
    }
    expectNear(body.position, [10, 0.5], 0.5);
  });

  test('a box goes from a ramp onto the platform at its top', () => {
    for (const speed of [2, 3, 5]) {
      const world = createWorld();
      const turn = Quaternion.Euler(0, 0, 15);
      const [ramp, body] = [
        place('ramp', [0, 0], [kit.Box, { size: v3(10, 1, 9) }]),
        place('crate', [0, 0], kit.Box, kit.Body),
      ];
      ramp.transform.SetPositionAndRotation(turn.mul(v3(-5, -0.5)), turn);
      body.transform.SetPositionAndRotation(turn.mul(v3(-3, 0.5)), turn);
      body.freezeRotation = true;
      place('platform', [10, -0.5], [kit.Box, { size: v3(20, 1, 9) }]);
      for (let i = 0; i < 150; i++) {
        body.velocity = v3(speed, body.velocity.y);
        world.run();
      }
      expect(body.position.x).toBeGreaterThan(0.85 * 3 * speed - 3);
      world.dispose();
    }
  });
});

test('a smooth ball in a half-pipe of short edges rises nearly to where it started', () => {
  const world = createWorld();
  const points = range(81).map(
    (i) => new Vector2(-5 * Math.cos((i * Math.PI) / 80), -5 * Math.sin((i * Math.PI) / 80)),
  );
  place('pipe', [0, 5], [EdgeCollider2D, { points, sharedMaterial: plane.material(0) }]);
  const body = place('ball', [-Math.sqrt(18), 3.5], plane.Ball, plane.Body);
  world.run(60);
  const heights = range(70).map(() => {
    world.run();
    return body.position.y;
  });
  expectWithin(Math.max(...heights), 3.4, 0.15);
});

test('an outline of many pieces is one collider to scripts', () => {
  const world = createWorld();
  edge(0, 0.0005)();
  const { Listener, take } = listener();
  const body = place('player', [0, 0.5], Listener, plane.Box, [plane.Body, { freezeRotation: true }]);
  for (let i = 0; i < 100; i++) {
    body.velocity = v3(5, body.velocity.y);
    world.run();
  }
  expect(take()).toEqual(['player CollisionEnter ground']);
  expect(plane.Statics.RaycastAll(v3(30, 1), v3(0, -1)).map(({ collider }) => collider.name)).toEqual(['ground']);
});
