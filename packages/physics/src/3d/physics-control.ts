import { currentEngine } from '#facade';
import type { AnyVector, ReadonlyVector3 } from '#math';
import { bool, builtIn, vector3 } from '#schema';
import { checkGravity } from '../checks.js';
import { sharedControl } from '../shared-control.js';
import { simulateByHand } from '../simulation/schedule.js';
import { Settings, settings3D } from '../simulation/settings.js';
import { Collider } from './collider.js';
import { Simulation3D } from './simulation-3d.js';

const settings = () => currentEngine().service(Settings);

/** The settings of `Physics`, and its stepping. Each world has its own. */
export abstract class PhysicsControl extends builtIn(sharedControl(Collider, Simulation3D, settings), {
  name: 'Physics',
  staticsIn: Settings,
  statics: {
    gravity: vector3().savedAs('m_Gravity').handWritten(),
    autoSimulation: bool().savedAs('m_AutoSimulation').handWritten(),
    ...settings3D,
  },
}) {
  /** The acceleration of whatever falls; (0, -9.81, 0) at first. */
  static get gravity(): ReadonlyVector3 {
    return settings().gravity.clone();
  }
  static set gravity(gravity: AnyVector) {
    settings().gravity = checkGravity('Physics', gravity);
  }

  /** Advances the simulation and sends its messages. It needs `simulationMode` to be Script. */
  static Simulate(step: number): void {
    simulateByHand(currentEngine().service(Simulation3D), step);
  }
}
