import * as THREE from 'three';
import { AmbientMode, Light, LightShadows, LightType, RenderSettings } from '#components';
import { type Engine, isAlive } from '#facade';
import { linearColor } from './conversions.js';
import type { Frame } from './layers/layer.js';

type ThreeLight = THREE.DirectionalLight | THREE.PointLight | THREE.SpotLight;

/** Each light makes every shader longer, and graphics cards limit a shader's size. */
const maxLights = 16;

/** Follows a world's lights and its ambient light. Unity's intensity of 1 is π in three.js. */
export class Lighting {
  readonly root = new THREE.Group();
  readonly #engine: Engine;
  readonly #ambient = new THREE.HemisphereLight();
  /** For a world that has no Light at all, and would be nearly black. */
  readonly #defaultLight = new THREE.DirectionalLight(0xffffff, 0.85 * Math.PI);
  readonly #lamps = new Map<Light, { readonly lamp: ThreeLight; readonly type: LightType }>();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#defaultLight.position.set(0.35, 0.8, -0.55);
    this.root.add(this.#ambient, this.#defaultLight);
  }

  update({ eye }: Frame): void {
    const { types, registry } = this.#engine;
    const lights = Array.from(
      types.holdersOf(Light, false),
      (entity) => registry.handleOf(entity).GetComponent(Light) as Light,
    )
      .filter(({ enabled, type }) => enabled && type <= LightType.Point)
      .sort((a, b) => Number(b.type === LightType.Directional) - Number(a.type === LightType.Directional))
      .slice(0, maxLights);
    for (const [light, { type }] of this.#lamps)
      if (!lights.includes(light) || light.type !== type) this.#remove(light);
    for (const light of lights) aim(this.#lamps.get(light)?.lamp ?? this.#add(light), light, eye);
    this.#defaultLight.visible = types.holdersOf(Light, true).length === 0;
    this.#updateAmbient();
  }

  dispose(): void {
    for (const light of this.#lamps.keys()) this.#remove(light);
  }

  #updateAmbient(): void {
    const ambient = this.#ambient;
    const fromSky =
      RenderSettings.ambientMode === AmbientMode.Skybox &&
      (isAlive(RenderSettings.skybox) || this.#defaultLight.visible);
    ambient.intensity = Math.PI * (fromSky ? RenderSettings.ambientIntensity : 1);
    if (fromSky) {
      ambient.color.set(0x76859e);
      ambient.groundColor.set(0x4c4a48);
    } else ambient.groundColor.copy(linearColor(RenderSettings.ambientLight, ambient.color));
  }

  #add(light: Light): ThreeLight {
    const lamp = new [THREE.SpotLight, THREE.DirectionalLight, THREE.PointLight][light.type]();
    this.root.add(lamp);
    if ('target' in lamp) this.root.add(lamp.target);
    this.#lamps.set(light, { lamp, type: light.type });
    return lamp;
  }

  #remove(light: Light): void {
    const { lamp } = this.#lamps.get(light) as { lamp: ThreeLight };
    if ('target' in lamp) lamp.target.removeFromParent();
    lamp.removeFromParent().dispose();
    this.#lamps.delete(light);
  }
}

function aim(lamp: ThreeLight, light: Light, eye: Frame['eye']): void {
  const { position, forward } = light.transform;
  linearColor(light.color, lamp.color);
  lamp.intensity = Math.PI * light.intensity;
  if (lamp instanceof THREE.DirectionalLight) {
    // Its shadows cover about as much ground as the camera sees.
    const reach = THREE.MathUtils.clamp(Math.abs(eye.position.y / Math.min(eye.forward.y, -0.25)), 12, 150);
    lamp.target.position.copy(eye.position).addScaledVector(eye.forward, reach * 0.9);
    lamp.position.copy(lamp.target.position).addScaledVector(new THREE.Vector3().copy(forward), -2 * reach);
    lamp.castShadow = light.shadows !== LightShadows.None;
    Object.assign(lamp.shadow, {
      intensity: light.shadowStrength,
      normalBias: reach / 400,
      radius: light.shadows === LightShadows.Soft ? 2 : 1,
    });
    lamp.shadow.mapSize.set(2048, 2048);
    Object.assign(lamp.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 4 * reach,
    }).updateProjectionMatrix();
    return;
  }
  // No inverse square: Unity's lights fade over their range, which `distance` does alone.
  Object.assign(lamp, { distance: Math.max(light.range, 1e-3), decay: 0, intensity: lamp.intensity / 2 });
  lamp.position.copy(position);
  if (!(lamp instanceof THREE.SpotLight)) return;
  Object.assign(lamp, {
    angle: (light.spotAngle * Math.PI) / 360,
    penumbra: Math.max(1 - light.innerSpotAngle / light.spotAngle, 0.1),
  });
  lamp.target.position.copy(position.add(forward));
}
