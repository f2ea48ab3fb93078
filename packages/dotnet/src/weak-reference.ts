import type { Ref } from '#math';

/** It keeps its target, since a run must not depend on when memory is collected. */
export class WeakReference<T = unknown> {
  static readonly $fullName: string = 'System.WeakReference';
  /** What it refers to. */
  Target: T;

  constructor(target: T) {
    this.Target = target;
  }

  /** Whether it has a target. */
  get IsAlive(): boolean {
    return this.Target != null;
  }

  /** Puts the target in the box, and says whether there is one. */
  TryGetTarget(target: Ref<T>): boolean {
    target.value = this.Target;
    return this.IsAlive;
  }

  /** Refers to another object. */
  SetTarget(target: T): void {
    this.Target = target;
  }
}
