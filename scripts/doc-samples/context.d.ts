// What the docs' fragments take for granted. Exports of playerloop need no line here: they are imported as needed.
import type * as engine from 'playerloop';
import type { Animator } from 'playerloop/components';

declare global {
  const world: engine.World;
  const otherWorld: engine.World;
  const rocket: engine.GameObject;
  const stove: engine.GameObject;
  const animator: Animator;
  const canvas: HTMLCanvasElement;
  const plane: engine.Plane;
  const ray: engine.Ray;
  const target: engine.Vector3;
  let position: engine.Vector3;
  const health: { changed: engine.UnityEvent<number> };
  const bar: engine.MonoBehaviour & { Show(value: number): void };
  const Mover: typeof engine.MonoBehaviour & (new () => engine.MonoBehaviour);
  const Orc: typeof Mover;
  const Sheep: typeof Mover;
  class Item {}
  const query: { transform: typeof engine.Transform };
  function show(shape: object): void;

  const readFileSync: typeof import('node:fs').readFileSync;
  const writeFileSync: typeof import('node:fs').writeFileSync;
  function expect(value: unknown): { toEqual(expected: unknown): void };
}
