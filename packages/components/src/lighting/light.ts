import { Behaviour } from '#facade';
import { builtIn, choice, color, float, mask } from '#schema';

/** The shape of a light. */
export enum LightType {
  /** A cone. */
  Spot = 0,
  /** Parallel rays, as from the sun. */
  Directional = 1,
  /** In all directions. */
  Point = 2,
  /** An area light, which is not drawn. */
  Rectangle = 3,
  /** An area light, which is not drawn. */
  Disc = 4,
}

/** The shadows that a light casts. */
export enum LightShadows {
  /** No shadows. */
  None = 0,
  /** With sharp edges. */
  Hard = 1,
  /** With blurred edges. */
  Soft = 2,
}

/** A light at the object's position. A directional light or a spot shines along its +Z axis. */
export class Light extends builtIn(Behaviour, {
  name: 'Light',
  classId: 108,
  disallowMultiple: true,
  properties: {
    /** Its shape; a point at first. */
    type: choice(LightType, LightType.Point),
    /** Its colour. */
    color: color(),
    /** What its colour is multiplied by. */
    intensity: float(1).within(0),
    /** How far a point or a spot reaches. */
    range: float(10).within(0),
    /** The angle across a spot's cone, in degrees. */
    spotAngle: float(30).within(1, 179),
    /** The angle across the cone's fully lit part. */
    innerSpotAngle: float(21.8).within(0, 179),
    /** Whether it casts shadows. */
    shadows: choice(LightShadows).savedAs('m_Shadows.m_Type'),
    /** How dark they are. */
    shadowStrength: float(1).within(0, 1).savedAs('m_Shadows.m_Strength'),
    /** What its reflected light is multiplied by. */
    bounceIntensity: float(1).noEffect(),
    /** Its warmth, in kelvins. */
    colorTemperature: float(6570).noEffect(),
    /** The layers that it lights. */
    cullingMask: mask().noEffect(),
  },
}) {}
