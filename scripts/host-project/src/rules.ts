import { Vector3 } from 'playerloop';

export enum Speed {
  Slow = 2,
}

/** A function here has this many multiplications only once vector math is inlined, minified or not. */
export function isCompiled(method: object): boolean {
  return String(method).split('*').length > 3;
}

export function stride(seconds: number): number {
  return new Vector3(3, seconds, 4).normalized.mul(Speed.Slow * seconds).magnitude;
}
