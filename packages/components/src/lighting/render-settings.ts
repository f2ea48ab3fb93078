import { Color } from '#math';
import { bool, builtIn, choice, color, float, reference, StaticClass } from '#schema';
import { Material } from '../materials/material.js';
import { Light } from './light.js';

/** How fog thickens with distance. */
export enum FogMode {
  /** Evenly between two distances. */
  Linear = 1,
  /** By `fogDensity`. */
  Exponential = 2,
  /** The same, but clearer nearby. */
  ExponentialSquared = 3,
}

/** Where the light that comes from all sides is taken from. */
export enum AmbientMode {
  /** From the sky. */
  Skybox = 0,
  /** Drawn as `Flat`. */
  Trilight = 1,
  /** From `ambientLight`. */
  Flat = 3,
  /** Drawn as `Flat`. */
  Custom = 4,
}

/** The current world's sky, fog and ambient light. */
export class RenderSettings extends builtIn(StaticClass, {
  name: 'RenderSettings',
  statics: {
    /** Where ambient light comes from. Without a skybox it is always `ambientLight`. */
    ambientMode: choice(AmbientMode),
    /** The light that comes from all sides. */
    ambientLight: color(new Color(0.212, 0.227, 0.259)).savedAs('m_AmbientSkyColor', 'm_AmbientLight'),
    /** What the skybox's light is multiplied by. */
    ambientIntensity: float(1),
    /** Whether there is fog. */
    fog: bool(),
    /** How it thickens. */
    fogMode: choice(FogMode, FogMode.ExponentialSquared),
    /** Its colour. */
    fogColor: color(Color.gray),
    /** The thickness of exponential fog. */
    fogDensity: float(0.01),
    /** Where linear fog begins. */
    fogStartDistance: float().savedAs('m_LinearFogStart'),
    /** Where linear fog hides everything. */
    fogEndDistance: float(300).savedAs('m_LinearFogEnd'),
    /** The light that the sky takes for the sun. */
    sun: reference(() => Light).noEffect(),
    /** The sky. */
    skybox: reference(() => Material)
      .savedAs('m_SkyboxMaterial')
      .limited('The viewer draws the same plain sky for any material.'),
  },
}) {}
