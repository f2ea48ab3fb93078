import { describeValue } from '#ecs-core';
import { Vector3 } from '#math';

/** When a simulation advances. */
export enum SimulationMode {
  /** After the scripts of each fixed step. */
  FixedUpdate = 0,
  /** After the scripts' Update, by the frame's time. */
  Update = 1,
  /** Only when `Simulate` is called. */
  Script = 2,
}

/** One world's settings for 3D. They are apart from the simulation, so that they can be set before Rapier is loaded. */
export class Settings {
  static readonly $stateName: string = 'Physics';
  static readonly $notState = ['onLayerChanged', 'onLimitChanged', 'onMaterialChanged'];
  gravity = new Vector3(0, -9.81, 0);
  simulationMode = SimulationMode.FixedUpdate;
  autoSyncTransforms = true;
  queriesHitTriggers = true;
  queriesHitBackfaces = false;
  queriesStartInColliders = false;
  callbacksOnDisable = false;
  /** The kinetic energy for each unit of mass below which a body may sleep. */
  sleepThreshold = 0.005;
  /** The speed of an impact below which nothing bounces. */
  bounceThreshold = 2;
  /** The `maxAngularVelocity` of a new 3D body. */
  defaultMaxAngularSpeed = 7;
  /** The farthest that a 2D body moves in a step, and the most degrees that it turns. */
  maxTranslationSpeed = 100;
  maxRotationSpeed = 360;
  /** For each layer, the bits of the layers that it passes through. */
  readonly ignoredLayers = new Int32Array(32);
  /** Told when the matrix changes for a layer. */
  onLayerChanged: ((layer: number) => void) | undefined;
  /** Told when a number changes that bodies go by. */
  onLimitChanged: (() => void) | undefined;
  /** Told when a physics material changes. */
  onMaterialChanged: ((material: object) => void) | undefined;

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
  override queriesStartInColliders = true;
  override callbacksOnDisable = true;
  override bounceThreshold = 1;
  /** That of Unity's tolerance in 2D, 0.01 units a second. */
  override sleepThreshold = 0.00005;
}

export function checkLayer(layer: number): number {
  if (Number.isInteger(layer) && layer >= 0 && layer < 32) return layer;
  throw new RangeError(
    `There is no layer ${describeValue(layer)}. Give one from 0 to 31, not a mask, and check its name.`,
  );
}
