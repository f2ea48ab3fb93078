import { State } from '../base/state.js';
import { Component } from './component.js';
import { engineOf } from './engine-object.js';

/** A component whose `updateRenderer` runs late in the frame, and only in frames for which it was requested. */
export class Renderer extends Component {
  /** @internal */
  static override readonly typeName: string = 'Renderer';

  /** Whether it is switched on. */
  get enabled(): boolean {
    engineOf(this);
    return (this.$state & State.enabled) !== 0;
  }
  set enabled(enabled: boolean) {
    engineOf(this).activation.setEnabled(this, Boolean(enabled));
  }

  /** Asks for one `updateRenderer`; from inside that, for the next frame. Becoming active and enabled asks too. */
  requestUpdate(): void {
    engineOf(this).ticks.requestRendererUpdate(this);
  }

  /** Override this to prepare what is drawn. It runs in PostLateUpdate, after the scripts have moved things. */
  updateRenderer(): void {}
}
