import { MonoBehaviour } from '#facade';
import { builtIn } from '#schema';

/** The base of the UI's components. A subclass that overrides a callback should call the base's. */
export abstract class UIBehaviour extends builtIn(MonoBehaviour, { name: 'UIBehaviour' }) {
  /** The same as `isActiveAndEnabled`. */
  IsActive(): boolean {
    return this.isActiveAndEnabled;
  }

  /** Called once, when its object is first active. */
  Awake(): void {}

  /** Called when it becomes active and enabled. */
  OnEnable(): void {}

  /** Called before its first frame. */
  Start(): void {}

  /** Called when it stops being active and enabled. */
  OnDisable(): void {}

  /** Called when it is destroyed. */
  OnDestroy(): void {}
}
