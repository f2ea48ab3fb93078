import type { Engine } from '#facade';
import type { CollisionData } from '../simulation/contacts.js';
import { plane } from '../simulation/dimension.js';
import { Schedule } from '../simulation/schedule.js';
import { Settings2D } from '../simulation/settings.js';
import { Simulation } from '../simulation/simulation.js';
import { Collision2D } from './collision-2d.js';

export class Simulation2D extends Simulation {
  constructor(engine: Engine) {
    super(engine, plane, engine.service(Settings2D));
    engine.service(Schedule).add(this);
  }

  describe(data: CollisionData): Collision2D {
    return new Collision2D(data);
  }
}
