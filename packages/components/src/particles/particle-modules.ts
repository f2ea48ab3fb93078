import { Color, Color32, defineValueType, type Gradient, type ReadonlyColor, Vector3 } from '#math';
import { PlainStruct } from '#schema';
import {
  MinMaxCurve,
  MinMaxGradient,
  type ReadonlyMinMaxCurve,
  type ReadonlyMinMaxGradient,
} from './particle-values.js';

/** What happens to the object when its particle system has ended. */
export enum ParticleSystemStopAction {
  /** Nothing. */
  None = 0,
  /** It is deactivated. */
  Disable = 1,
  /** It is destroyed. */
  Destroy = 2,
  /** Its scripts get OnParticleSystemStopped. */
  Callback = 3,
}

/** A particle system's main settings. Only those of timing have an effect. */
export class MainModule {
  /** How many seconds it emits for, in each loop. */
  duration = 5;
  /** Whether it emits until it is stopped. */
  loop = true;
  /** Whether it plays each time that its object becomes active. */
  playOnAwake = true;
  /** How fast its time passes. */
  simulationSpeed = 1;
  /** Whether it ignores `Time.timeScale`. */
  useUnscaledTime = false;
  /** What happens once its last particle would have died. */
  stopAction = ParticleSystemStopAction.None;
  /** Only kept. */
  maxParticles = 1000;
  $values = {
    lifetime: new MinMaxCurve(5),
    speed: new MinMaxCurve(5),
    size: new MinMaxCurve(1),
    rotation: new MinMaxCurve(0),
    gravity: new MinMaxCurve(0),
    color: new MinMaxGradient(Color.white),
  };

  /** How many seconds a particle lives, and so how long the system lives on after it stops emitting. */
  get startLifetime(): ReadonlyMinMaxCurve {
    return this.$values.lifetime.clone();
  }
  set startLifetime(value: ReadonlyMinMaxCurve | number) {
    this.$values.lifetime = MinMaxCurve.from(value);
  }

  /** Only kept. */
  get startSpeed(): ReadonlyMinMaxCurve {
    return this.$values.speed.clone();
  }
  set startSpeed(value: ReadonlyMinMaxCurve | number) {
    this.$values.speed = MinMaxCurve.from(value);
  }

  /** Only kept. */
  get startSize(): ReadonlyMinMaxCurve {
    return this.$values.size.clone();
  }
  set startSize(value: ReadonlyMinMaxCurve | number) {
    this.$values.size = MinMaxCurve.from(value);
  }

  /** Only kept. */
  get startRotation(): ReadonlyMinMaxCurve {
    return this.$values.rotation.clone();
  }
  set startRotation(value: ReadonlyMinMaxCurve | number) {
    this.$values.rotation = MinMaxCurve.from(value);
  }

  /** Only kept. */
  get gravityModifier(): ReadonlyMinMaxCurve {
    return this.$values.gravity.clone();
  }
  set gravityModifier(value: ReadonlyMinMaxCurve | number) {
    this.$values.gravity = MinMaxCurve.from(value);
  }

  /** Only kept. */
  get startColor(): ReadonlyMinMaxGradient {
    return this.$values.color.clone();
  }
  set startColor(value: ReadonlyMinMaxGradient | Gradient | ReadonlyColor) {
    this.$values.color = MinMaxGradient.from(value);
  }
}

/** How many particles a system would emit. It has no effect. */
export class EmissionModule {
  /** Whether it emits. */
  enabled = true;
  $overTime = new MinMaxCurve(10);
  $overDistance = new MinMaxCurve(0);

  /** Particles each second. */
  get rateOverTime(): ReadonlyMinMaxCurve {
    return this.$overTime.clone();
  }
  set rateOverTime(value: ReadonlyMinMaxCurve | number) {
    this.$overTime = MinMaxCurve.from(value);
  }

  /** The constant of `rateOverTime`, or what its curve is multiplied by. */
  get rateOverTimeMultiplier(): number {
    return this.$overTime.curve ? this.$overTime.curveMultiplier : this.$overTime.constant;
  }
  set rateOverTimeMultiplier(value: number) {
    this.$overTime[this.$overTime.curve ? 'curveMultiplier' : 'constant'] = value;
  }

  /** Particles for each unit moved. */
  get rateOverDistance(): ReadonlyMinMaxCurve {
    return this.$overDistance.clone();
  }
  set rateOverDistance(value: ReadonlyMinMaxCurve | number) {
    this.$overDistance = MinMaxCurve.from(value);
  }
}

/** Where a system would emit from. It has no effect. */
export class ShapeModule {
  /** Whether the shape counts. */
  enabled = true;
  /** Its radius. */
  radius = 1;
  /** A cone's angle, in degrees. */
  angle = 25;
  /** Its place. */
  position: Vector3 = new Vector3();
  /** Its Euler angles. */
  rotation: Vector3 = new Vector3();
  /** Its scale. */
  scale: Vector3 = new Vector3(1, 1, 1);
}

/** How particles' colours would change as they age. It has no effect. */
export class ColorOverLifetimeModule {
  /** Whether it counts. */
  enabled = false;
  /** What their colour is multiplied by. */
  color: MinMaxGradient = new MinMaxGradient(Color.white);
}

/** How particles' sizes would change as they age. It has no effect. */
export class SizeOverLifetimeModule {
  /** Whether it counts. */
  enabled = false;
  /** What their size is multiplied by. */
  size: MinMaxCurve = new MinMaxCurve(1);
}

/** Values for the particles of one `Emit`. Only the lifetime has an effect. */
export class EmitParams extends PlainStruct {
  /** Where they start. */
  position: Vector3 = new Vector3();
  /** How they move. */
  velocity: Vector3 = new Vector3();
  /** Their colour. */
  startColor: Color32 = new Color32();
  /** Their size. */
  startSize = 0;
  /** How many seconds they live; 0 leaves that to the system. */
  startLifetime = 0;
  /** Their turn, in degrees. */
  rotation = 0;
  /** Whether the system's shape is added to `position`. */
  applyShapeToPosition = false;

  static {
    defineValueType(EmitParams);
  }
}
