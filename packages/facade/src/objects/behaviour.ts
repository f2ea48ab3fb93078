import { State } from '../base/state.js';
import { Component } from './component.js';
import { engineOf } from './engine-object.js';

/** A component that can be switched off. */
export abstract class Behaviour extends Component {
  /** @internal */
  static override readonly typeName: string = 'Behaviour';

  /** Whether it is switched on. On an active object a change sends OnEnable or OnDisable at once. */
  get enabled(): boolean {
    engineOf(this);
    return (this.$state & State.enabled) !== 0;
  }
  set enabled(enabled: boolean) {
    engineOf(this).activation.setEnabled(this, Boolean(enabled));
  }

  /** Whether it is enabled and its object is active in the hierarchy. */
  get isActiveAndEnabled(): boolean {
    return this.enabled && engineOf(this).entities.active.has(this.$entity);
  }
}
