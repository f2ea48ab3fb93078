import {
  AnimationCurve,
  Color,
  Color32,
  Destroy,
  GameObject,
  Gradient,
  GradientColorKey,
  Instantiate,
  isAlive,
  Keyframe,
  Quaternion,
  Rect,
  Vector2,
  Vector3,
} from 'playerloop';
import {
  Button,
  CombineInstance,
  GL,
  Image,
  Light,
  LineRenderer,
  Material,
  MaterialPropertyBlock,
  Mesh,
  MeshFilter,
  MeshRenderer,
  PrimitiveType,
  RenderSettings,
  Shader,
  SortingLayer,
  Sprite,
  SpriteRenderer,
  Text,
  Texture2D,
  TextureFormat,
  TextureWrapMode,
  Toggle,
  TrailRenderer,
} from 'playerloop/components';
import { List } from 'playerloop/dotnet';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';
import { add, parts } from '../support.js';

const cube = () => GameObject.CreatePrimitive(PrimitiveType.Cube).GetComponent(MeshRenderer);

describe('meshes', () => {
  test.each([
    ['Sphere', 1, 1, 1],
    ['Capsule', 1, 2, 1],
    ['Cylinder', 1, 2, 1],
    ['Cube', 1, 1, 1],
    ['Plane', 10, 0, 10],
    ['Quad', 1, 1, 0],
  ])("a %s has Unity's size, and its triangles face the way of its normals", (name, ...size) => {
    createWorld();
    const object = GameObject.CreatePrimitive(PrimitiveType[name]);
    expect([object.name, ...parts(object.GetComponent(MeshRenderer).bounds.size)]).toEqual([name, ...size]);
    const { vertices, normals, triangles } = object.GetComponent(MeshFilter).sharedMesh;
    for (let i = 0; i < triangles.length; i += 3) {
      const [a, b, c] = triangles.slice(i, i + 3).map((index) => vertices[index]);
      expect(Vector3.Dot(Vector3.Cross(b.sub(a), c.sub(a)), normals[triangles[i]])).toBeGreaterThan(0);
    }
  });

  test('a built mesh gets bounds and normals, and its getters give copies', () => {
    createWorld();
    const mesh = Object.assign(new Mesh(), {
      vertices: [Vector3.zero, Vector3.up, new Vector3(2, 0, 0)],
      triangles: [0, 1, 2],
    });
    mesh.RecalculateNormals();
    mesh.vertices[0].x = 9;
    expect([mesh.bounds.size, mesh.normals[0], mesh.vertices[0]].map(parts)).toEqual([
      [2, 1, 0],
      [0, 0, -1],
      [0, 0, 0],
    ]);
  });

  test('indices or attributes that do not fit are logged, and change nothing', () => {
    const world = createWorld();
    const mesh = Object.assign(new Mesh(), {
      vertices: [Vector3.zero, Vector3.up, Vector3.right],
      triangles: [0, 1, 2],
    });
    Object.assign(mesh, { triangles: [0, 1, 3], uv: [Vector2.zero], vertices: [Vector3.zero] });
    world.expectLogs(/index 3, as it has 3 vertices/, /cannot take 1 uv0/, /Call Clear first/);
    expect([mesh.triangles, mesh.vertexCount]).toEqual([[0, 1, 2], 3]);
  });

  test('MeshFilter.mesh is a copy that other objects do not see', () => {
    createWorld();
    const [a, b] = [cube(), cube()].map((renderer) => renderer.GetComponent(MeshFilter));
    a.mesh.Clear();
    expect([a.mesh.vertexCount, b.sharedMesh.vertexCount]).toEqual([0, 24]);
  });

  test('bounds follow the pose', () => {
    createWorld();
    const renderer = cube();
    renderer.transform.SetPositionAndRotation(new Vector3(5, 0, 0), Quaternion.Euler(0, 30, 0));
    expect([renderer.bounds.center, renderer.bounds.size].map(parts)).toEqual([
      [5, 0, 0],
      [1.366, 1, 1.366],
    ]);
  });
});

describe('materials', () => {
  test('material is copied once for each renderer, a clone too, and sharedMaterial never', () => {
    createWorld();
    const [a, b] = [cube(), cube()];
    expect(a.sharedMaterial).toBe(b.sharedMaterial);
    a.material.color = Color.red;
    expect(a.material).toBe(a.material);
    Instantiate(a).material.color = Color.blue;
    expect([a.material.color, b.sharedMaterial.color]).toEqual([Color.red, Color.white]);
  });

  test('a property is the same by name and by id', () => {
    createWorld();
    const material = new Material(Shader.Find('Unlit/Color'));
    material.SetFloat(Shader.PropertyToID('_Glow'), 2);
    expect([material.GetFloat('_Glow'), material.HasProperty('_Other')]).toEqual([2, false]);
  });

  test('a renderer keeps a copy of a property block', () => {
    createWorld();
    const [renderer, block] = [cube(), new MaterialPropertyBlock()];
    block.SetColor('_Color', Color.red);
    renderer.SetPropertyBlock(block);
    block.SetColor('_Color', Color.blue);
    renderer.GetPropertyBlock(block);
    expect(block.GetColor('_Color')).toEqual(Color.red);
  });

  test("a texture wraps as it is told, and a file's pixels are refused", () => {
    createWorld();
    const texture = new Texture2D(2, 1);
    texture.SetPixels([Color.red, Color.blue]);
    expect(texture.GetPixel(2, 0)).toEqual(Color.red);
    texture.wrapMode = TextureWrapMode.Clamp;
    expect(texture.GetPixel(2, 0)).toEqual(Color.blue);
    expect(() => Texture2D.fromUrl('orc.png', 2, 2).GetPixel(0, 0)).toThrow(/"orc.png"/);
  });

  test('the state hash covers a colour', () => {
    const world = createWorld();
    const { material } = cube();
    const before = world.stateHash();
    material.color = Color.red;
    expect(world.stateHash()).not.toBe(before);
  });
});

describe('sprites', () => {
  test('bounds come from the pivot, the pixels per unit and the flip', () => {
    createWorld();
    const renderer = add(SpriteRenderer);
    renderer.sprite = Sprite.Create(new Texture2D(64, 64), new Rect(0, 0, 64, 32), Vector2.zero, 32);
    expect([renderer.bounds.center, renderer.bounds.size].map(parts)).toEqual([
      [1, 0.5, 0],
      [2, 1, 0.2],
    ]);
    renderer.flipX = true;
    expect(renderer.bounds.center.x).toBe(-1);
  });

  test('sorting layers count from Default', () => {
    createWorld();
    SortingLayer.define(['Back', 'Default', 'Front']);
    const renderer = Object.assign(add(SpriteRenderer), { sortingLayerName: 'Back' });
    expect([SortingLayer.GetLayerValueFromID(renderer.sortingLayerID), renderer.sortingLayerName]).toEqual([
      -1,
      'Back',
    ]);
  });
});

describe('lines and lights', () => {
  test('a line keeps its points, widths and colours, and so does its clone', () => {
    const world = createWorld();
    const line = Object.assign(add(LineRenderer), {
      positionCount: 3,
      startWidth: 0.5,
      endWidth: 0,
      endColor: Color.red,
    });
    line.SetPosition(2, new Vector3(4, 0, 0));
    line.SetPosition(3, Vector3.one);
    world.expectLogs(/has 3 positions, and none at 3/);
    const clone = Instantiate(line);
    line.SetPosition(2, Vector3.zero);
    expect([clone.GetPosition(2).x, clone.startWidth, clone.endWidth, clone.endColor, clone.bounds.size.x]).toEqual([
      4,
      0.5,
      0,
      Color.red,
      4.5,
    ]);
  });

  test('a trail follows its object, fades, and can destroy it', () => {
    const world = createWorld();
    const trail = Object.assign(add(TrailRenderer), { time: 0.1, autodestruct: true });
    for (let x = 0; x < 3; x++) {
      trail.transform.position = new Vector3(x, 0, 0);
      world.run();
    }
    expect([trail.positionCount, trail.GetPosition(2).x]).toEqual([3, 2]);
    world.run(8);
    expect(isAlive(trail)).toBe(false);
  });

  test('GL draws the outline of a quad', () => {
    const world = createWorld();
    world.drawing.enabled = true;
    GL.Begin(GL.QUADS);
    for (const x of [0, 1, 2, 3]) GL.Vertex3(x, 0, 0);
    GL.End();
    expect(world.drawing.shapes.map(({ from, to }) => `${from.x}${to.x}`)).toEqual(['01', '12', '23', '30']);
  });

  test('a light clamps its values, and refuses use once it is destroyed', () => {
    const world = createWorld();
    const light = Object.assign(add(Light), { intensity: -1, spotAngle: 400 });
    expect([light.intensity, light.spotAngle]).toEqual([0, 179]);
    Destroy(light);
    world.run();
    expect(() => light.range).toThrow(/destroyed/);
  });

  test('RenderSettings belong to one world', () => {
    const first = createWorld();
    RenderSettings.fog = true;
    createWorld();
    expect([RenderSettings.fog, first.use(() => RenderSettings.fog)]).toEqual([false, true]);
  });
});

describe('what does not fit', () => {
  test('colours of either kind are taken, and other values are refused by name', () => {
    createWorld();
    const [material, texture] = [cube().material, new Texture2D(2, 2)];
    material.color = new Color32(255, 0, 51, 255);
    texture.SetPixel(1.5, 0.5, new Color32(51, 0, 0, 255));
    expect([parts(material.color), parts(texture.GetPixel(1, 0))]).toEqual([
      [1, 0, 0.2, 1],
      [0.2, 0, 0, 1],
    ]);
    expect(() => material.SetColor('_Color', 'red')).toThrow(/Default-Material.*"red". Give it a Color/);
    expect(() => material.SetFloat('_Mode', '2')).toThrow('Give it a number');
    expect(() => material.SetTexture('_MainTex', 'orc.png')).toThrow('Give it a Texture');
    expect(() => new Mesh().SetVertices([0, 1, 2])).toThrow('Give it a vector for vertex 0');
    expect(() => Sprite.Create(texture, new Rect(1, 0, 2, 2), Vector2.zero)).toThrow('Stay within 2 by 2');
  });

  test('refused triangles leave every submesh as it was', () => {
    const world = createWorld();
    const mesh = Object.assign(new Mesh(), { vertices: [Vector3.zero, Vector3.up, Vector3.right], subMeshCount: 2 });
    mesh.SetTriangles([0, 1, 2], 1);
    for (const last of [3, -1, 1.5, undefined]) mesh.triangles = [0, 1, last];
    expect([mesh.GetTriangles(1), world.takeLogs().length]).toEqual([[0, 1, 2], 4]);
  });

  test('an object takes one renderer of a kind, one graphic and one control', () => {
    const world = createWorld();
    const second = (first, type) => add(first).gameObject.AddComponent(type);
    expect([second(SpriteRenderer, SpriteRenderer), second(Image, Text), second(Button, Toggle)]).toEqual([
      null,
      null,
      null,
    ]);
    world.expectLogs(/already has SpriteRenderer/, /already has Image/, /already has Button/);
    expect(second(SpriteRenderer, TrailRenderer)).toBeInstanceOf(TrailRenderer);
  });
});

test('a format without opacity is opaque', () => {
  createWorld();
  const texture = new Texture2D(2, 1, TextureFormat.RGB24);
  texture.SetPixel(0, 0, Color.clear);
  expect(texture.GetPixels().map(({ a }) => a)).toEqual([1, 1]);
});

test('a new SpriteRenderer has the material for sprites', () => {
  createWorld();
  const renderer = add(SpriteRenderer);
  expect([renderer.sharedMaterial.name, renderer.material.shader.name]).toEqual(['Sprites-Default', 'Sprites/Default']);
});

test("a shader's global values belong to the world", () => {
  createWorld();
  Shader.SetGlobalFloat('_Wind', 2);
  expect(Shader.GetGlobalFloat(Shader.PropertyToID('_Wind'))).toBe(2);
  createWorld();
  expect(Shader.GetGlobalFloat('_Wind')).toBe(0);
});

test('an object has a MeshRenderer or a SpriteRenderer, and may have a trail too', () => {
  const world = createWorld();
  const [mesh, sprite] = [add(MeshRenderer).gameObject, add(SpriteRenderer).gameObject];
  expect([mesh.AddComponent(SpriteRenderer), sprite.AddComponent(MeshRenderer)]).toEqual([null, null]);
  world.expectLogs(
    /SpriteRenderer cannot be added.*has MeshRenderer/,
    /MeshRenderer cannot be added.*has SpriteRenderer/,
  );
  expect(mesh.AddComponent(TrailRenderer)).toBeInstanceOf(TrailRenderer);
});

test("a line's ends change without its middle", () => {
  createWorld();
  const line = add(LineRenderer);
  line.widthCurve = new AnimationCurve([new Keyframe(0, 1), new Keyframe(0.5, 4), new Keyframe(1, 1)]);
  const colorKeys = [Color.white, Color.green, Color.white].map((color, i) => new GradientColorKey(color, i / 2));
  line.colorGradient = Object.assign(new Gradient(), { colorKeys });
  Object.assign(line, { startWidth: 2, endColor: Color.red });
  expect([0, 0.5, 1].map((at) => line.widthCurve.Evaluate(at))).toEqual([2, 4, 1]);
  expect([0, 0.5, 1].map((at) => line.colorGradient.Evaluate(at))).toEqual([Color.white, Color.green, Color.red]);
});

test('a CombineInstance is copied as a struct', () => {
  const list = new List([new CombineInstance()]);
  list.ToArray()[0].subMeshIndex = 3;
  expect(list.getItem(0).subMeshIndex).toBe(0);
});
