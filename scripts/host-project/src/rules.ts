import { Vector3 } from 'playerloop';

export enum Speed {
  Slow = 2,
}

/** The square root of `normalized` shows in a function only once that is inlined. */
export function isCompiled(method: object): boolean {
  return /sqrt/.test(String(method));
}

export function stride(seconds: number): number {
  return new Vector3(3, seconds, 4).normalized.mul(Speed.Slow * seconds).magnitude;
}
