import type { Engine } from '#facade';
import type { CollisionData } from '../simulation/contacts.js';
import { space } from '../simulation/dimension.js';
import { Schedule } from '../simulation/schedule.js';
import { Settings } from '../simulation/settings.js';
import { Simulation } from '../simulation/simulation.js';
import { Collision } from './collision.js';

export class Simulation3D extends Simulation {
  constructor(engine: Engine) {
    super(engine, space, engine.service(Settings));
    engine.service(Schedule).add(this);
  }

  describe(data: CollisionData): Collision {
    return new Collision(data);
  }
}
