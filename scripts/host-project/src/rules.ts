import { Vector3 } from 'playerloop';

export enum Speed {
  Slow = 2,
}

export function stride(seconds: number): number {
  return new Vector3(3, 0, 4).normalized.mul(Speed.Slow * seconds).magnitude;
}
