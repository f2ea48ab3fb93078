import { currentEngine } from '#facade';
import type { AnyVector, ReadonlyVector3 } from '#math';
import { bool, builtIn, StaticClass, vector3 } from '#schema';
import { checkGravity } from '../checks.js';
import { defaultRaycastLayers } from '../queries/results.js';
import { checkCollider, setIgnored } from '../simulation/filter.js';
import { simulateByHand } from '../simulation/schedule.js';
import { Settings, SimulationMode, settings3D } from '../simulation/settings.js';
import { Collider } from './collider.js';
import { Simulation3D } from './simulation-3d.js';

const settings = () => currentEngine().service(Settings);

/** The settings of `Physics`, and its stepping. Each world has its own. */
export abstract class PhysicsControl extends builtIn(StaticClass, {
  name: 'Physics',
  staticsIn: Settings,
  statics: {
    gravity: vector3().savedAs('m_Gravity').handWritten(),
    autoSimulation: bool().savedAs('m_AutoSimulation').handWritten(),
    ...settings3D,
  },
}) {
  /** The mask of the layer "Ignore Raycast". */
  static readonly IgnoreRaycastLayer: number = ~defaultRaycastLayers;
  /** The mask of all other layers, which casts use unless they are given one. */
  static readonly DefaultRaycastLayers: number = defaultRaycastLayers;
  /** The mask of every layer. */
  static readonly AllLayers: number = -1;

  /** The acceleration of whatever falls; (0, -9.81, 0) at first. */
  static get gravity(): ReadonlyVector3 {
    return settings().gravity.clone();
  }
  static set gravity(gravity: AnyVector) {
    settings().gravity = checkGravity('Physics', gravity);
  }

  /** Whether the loop steps the simulation: the older form of `simulationMode`. */
  static get autoSimulation(): boolean {
    return settings().simulationMode !== SimulationMode.Script;
  }
  static set autoSimulation(isAutomatic: boolean) {
    settings().simulationMode = isAutomatic ? SimulationMode.FixedUpdate : SimulationMode.Script;
  }

  /** Advances the simulation and sends its messages. It needs `simulationMode` to be Script. */
  static Simulate(step: number): void {
    simulateByHand(currentEngine().service(Simulation3D), step);
  }

  /** Gives the simulation the transforms that scripts have changed. */
  static SyncTransforms(): void {
    currentEngine().service(Simulation3D).refresh(true);
  }

  /** Lets two colliders pass through each other, with no messages, for as long as both exist. */
  static IgnoreCollision(collider1: Collider, collider2: Collider, ignore = true): void {
    setIgnored(checkCollider(Collider, collider1), checkCollider(Collider, collider2), ignore);
  }

  /** What `IgnoreCollision` was last given for the two. */
  static GetIgnoreCollision(collider1: Collider, collider2: Collider): boolean {
    return checkCollider(Collider, collider1).$ignored?.has(collider2) ?? false;
  }

  /** Changes the collision matrix: lets two layers pass through each other. Queries are not affected. */
  static IgnoreLayerCollision(layer1: number, layer2: number, ignore = true): void {
    settings().ignore(layer1, layer2, Boolean(ignore));
  }

  /** Reads the collision matrix. */
  static GetIgnoreLayerCollision(layer1: number, layer2: number): boolean {
    return settings().ignores(layer1, layer2);
  }
}
