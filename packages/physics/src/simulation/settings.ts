import { describeValue } from '#ecs-core';
import type { Engine } from '#facade';
import { Vector3 } from '#math';
import { bool, choice, float, int, type Properties, type ValuesOf } from '#schema';
import { SimulationMode2D } from '../2d/enums.js';

/** When a simulation advances. */
export enum SimulationMode {
  /** After the scripts of each fixed step. */
  FixedUpdate = 0,
  /** After the scripts' Update, by the frame's time. */
  Update = 1,
  /** Only when `Simulate` is called. */
  Script = 2,
}

const size = (initial: number) => float(initial).where((value) => value >= 0, 'a number, 0 or more');

const shared = {
  /** Whether queries see a transform's move at once, as they do at first, or only after a step or `SyncTransforms`. */
  autoSyncTransforms: bool(true),
  /** Whether queries find triggers, unless they say otherwise. */
  queriesHitTriggers: bool(true).savedAs('m_QueriesHitTriggers', 'm_RaycastsHitTriggers'),
  /** The `contactOffset` of a new collider. */
  defaultContactOffset: float(0.01).noEffect(),
  /** Whether all collision messages share one argument. Here each gets its own. */
  reuseCollisionCallbacks: bool().noEffect(),
};

export const settings3D = {
  /** When the simulation advances. */
  simulationMode: choice(SimulationMode).where((mode) => mode in SimulationMode, 'a SimulationMode'),
  ...shared,
  /** Whether rays hit the backs of a mesh's triangles. */
  queriesHitBackfaces: bool(),
  /** The `sleepThreshold` of bodies that are given none. Set it before they are made. */
  sleepThreshold: size(0.005),
  /** The speed of an impact below which nothing bounces; 2 at first. */
  bounceThreshold: size(2),
  /** The `maxAngularVelocity` that a new body gets; 7 at first. */
  defaultMaxAngularSpeed: size(7).savedAs(
    'm_DefaultMaxAngularSpeed',
    'm_DefaultMaxAngluarSpeed',
    'm_MaxAngularVelocity',
  ),
  /** The `solverIterations` of a new body. */
  defaultSolverIterations: int(6).savedAs('m_DefaultSolverIterations', 'm_SolverIterationCount').noEffect(),
  /** The `solverVelocityIterations` of a new body. */
  defaultSolverVelocityIterations: int(1)
    .savedAs('m_DefaultSolverVelocityIterations', 'm_SolverVelocityIterations')
    .noEffect(),
};

export const settings2D = {
  /** When the simulation advances. */
  simulationMode: choice(SimulationMode2D).where((mode) => mode in SimulationMode2D, 'a SimulationMode2D'),
  ...shared,
  /** Whether a cast hits a collider that it starts in, at the distance 0. */
  queriesStartInColliders: bool(true).savedAs('m_QueriesStartInColliders', 'm_RaycastsStartInColliders'),
  /** Whether a collider that is disabled or destroyed sends its Exit messages. */
  callbacksOnDisable: bool(true),
  /** The speed of an impact below which nothing bounces; 1 at first. */
  bounceThreshold: size(1).savedAs('m_BounceThreshold', 'm_VelocityThreshold'),
  /** The farthest that a body moves in one step; 100 at first. */
  maxTranslationSpeed: size(100),
  /** The most degrees that a body turns in one step; 360 at first. */
  maxRotationSpeed: size(360),
  /** How many passes the solver makes over speeds. */
  velocityIterations: int(8).noEffect(),
  /** How many passes it makes over positions. */
  positionIterations: int(3).noEffect(),
};

/** Code that serves both dimensions reads these. One that only the other dimension has is undefined. */
type Values = ValuesOf<typeof settings3D> & Omit<ValuesOf<typeof settings2D>, 'simulationMode'>;

/** One world's settings for 3D. They are apart from the simulation, so that they can be set before Rapier is loaded. */
export class Settings extends (Object as unknown as new () => Values) {
  static readonly $stateName: string = 'Physics';
  static readonly $notState = ['onLayerChanged', 'onLimitChanged', 'onMaterialChanged'];
  gravity = new Vector3(0, -9.81, 0);
  /** For each layer, the bits of the layers that it passes through. */
  readonly ignoredLayers = new Int32Array(32);
  /** Told when the matrix changes for a layer. */
  onLayerChanged: ((layer: number) => void) | undefined;
  /** Told when a number changes that bodies go by. */
  onLimitChanged: (() => void) | undefined;
  /** Told when a physics material changes. */
  onMaterialChanged: ((material: object) => void) | undefined;

  constructor(_engine: Engine, properties: Properties = settings3D) {
    super();
    for (const [name, { initial }] of Object.entries(properties)) Reflect.set(this, name, initial);
  }

  $changed(name: string): void {
    if (name.startsWith('max')) this.onLimitChanged?.();
  }

  setIgnoredLayers(layer: number, mask: number): void {
    checkLayer(layer);
    for (let other = 0; other < 32; other++) this.ignore(layer, other, (mask & (1 << other)) !== 0);
  }

  ignore(first: number, second: number, ignore: boolean): void {
    if (this.ignores(first, second) === ignore) return;
    this.ignoredLayers[first] ^= 1 << second;
    if (first !== second) this.ignoredLayers[second] ^= 1 << first;
    this.onLayerChanged?.(first);
    this.onLayerChanged?.(second);
  }

  ignores(first: number, second: number): boolean {
    return (this.ignoredLayers[checkLayer(first)] & (1 << checkLayer(second))) !== 0;
  }
}

export class Settings2D extends Settings {
  static override readonly $stateName = 'Physics2D';

  constructor(engine: Engine) {
    // Unity's tolerance in 2D is 0.01 units a second.
    super(engine, { ...settings2D, sleepThreshold: size(0.00005) });
  }
}

export function checkLayer(layer: number): number {
  if (Number.isInteger(layer) && layer >= 0 && layer < 32) return layer;
  throw new RangeError(
    `There is no layer ${describeValue(layer)}. Give one from 0 to 31, not a mask, and check its name.`,
  );
}
