import { Camera } from '#components';
import { type CallbackName, callbackNames, type Engine, type GameObject, isAlive, notify } from '#facade';
import { Input } from '#input';
import { hitsAlongDepth } from './queries/depth.js';
import { rayProbe } from './queries/probes.js';
import { defaultRaycastLayers } from './queries/results.js';
import { castFirst } from './queries/search.js';
import type { Fixture } from './simulation/fixture.js';
import type { Simulation } from './simulation/simulation.js';

const messages = callbackNames.filter((name) => name.startsWith('OnMouse'));

interface Pointer {
  over: GameObject | null;
  pressed: GameObject | null;
}

/** Sends OnMouseDown and its family. As in Unity, 2D and 3D each have an object under the mouse. */
export class Mouse {
  static readonly $stateName = 'mouseMessages';
  readonly #engine: Engine;
  readonly #pointers = new Map<Simulation, Pointer>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get $extraState(): object | undefined {
    const pointers = [...this.#pointers.values()].filter(({ over, pressed }) => over || pressed);
    return pointers.length > 0 ? { pointers } : undefined;
  }

  update(simulations: readonly Simulation[]): void {
    if (!messages.some((name) => this.#engine.types.callbacksInUse.has(name))) return;
    for (const simulation of [...simulations]) {
      const pointer = this.#pointers.get(simulation) ?? { over: null, pressed: null };
      this.#pointers.set(simulation, pointer);
      this.#tell(pointer, objectUnderMouse(simulation.refresh(true)));
    }
  }

  #tell(pointer: Pointer, target: GameObject | null): void {
    const send = (object: GameObject | null, name: CallbackName) =>
      isAlive(object) && notify(this.#engine, object, name);
    const { over, pressed } = pointer;
    pointer.over = target;
    if (Input.GetMouseButtonDown(0)) {
      pointer.pressed = target;
      send(target, 'OnMouseDown');
    } else if (Input.GetMouseButton(0)) send(pressed, 'OnMouseDrag');
    else {
      pointer.pressed = null;
      if (pressed === target) send(pressed, 'OnMouseUpAsButton');
      send(pressed, 'OnMouseUp');
    }
    if (target !== over) {
      send(over, 'OnMouseExit');
      send(target, 'OnMouseEnter');
    }
    send(target, 'OnMouseOver');
  }
}

/** What the topmost camera that shows something there shows. In 3D a body stands for its colliders. */
function objectUnderMouse(simulation: Simulation): GameObject | null {
  const { mousePosition } = Input;
  const cameras = Camera.allCameras.filter((camera) => camera.pixelRect.Contains(mousePosition));
  for (const camera of cameras.sort((a, b) => b.depth - a.depth)) {
    const ray = camera.ScreenPointToRay(mousePosition);
    const reach = camera.farClipPlane - camera.nearClipPlane;
    const mask = camera.cullingMask & camera.eventMask & defaultRaycastLayers;
    const filter = ({ layer, isTrigger }: Fixture) =>
      (mask & (1 << layer)) !== 0 && (!isTrigger || simulation.settings.queriesHitTriggers);
    if (simulation.dimension.isFlat) {
      const [hit] = hitsAlongDepth(simulation, ray, reach, filter);
      if (hit) return hit.fixture.owner.gameObject;
    } else {
      const hit = castFirst(
        simulation,
        rayProbe(simulation, ray.origin.clone(), ray.direction.clone(), reach),
        filter,
        false,
      );
      if (hit) return (hit.fixture.body ?? hit.fixture).owner.gameObject;
    }
  }
  return null;
}
