import { WorldMatrices } from '#ecs-core';
import type { Engine } from '../objects/engine.js';

/** A world's matrices, as a service. */
export class Matrices extends WorldMatrices {
  constructor(engine: Engine) {
    super(engine.core);
  }
}
