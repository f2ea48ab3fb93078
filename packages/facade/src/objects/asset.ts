import { currentEngine } from './current-engine.js';
import { EngineObject, noEntity } from './engine-object.js';

/** A mesh, a material or the like. Its world does not hold on to it, so one that nothing uses is freed. */
export abstract class Asset extends EngineObject {
  /** Makes one in the current world. */
  constructor() {
    super(currentEngine(), noEntity);
    this.$name = '';
  }
}
