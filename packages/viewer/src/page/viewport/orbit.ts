import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Preferences } from '../preferences.js';

const keySteps: Readonly<Record<string, readonly [around: number, up: number, zoom: number]>> = {
  ArrowLeft: [-0.12, 0, 1],
  ArrowRight: [0.12, 0, 1],
  ArrowUp: [0, -0.12, 1],
  ArrowDown: [0, 0.12, 1],
  PageUp: [0, 0, 0.85],
  PageDown: [0, 0, 1 / 0.85],
};

/** The Scene view's free camera, which turns about a point. */
export class Orbit {
  readonly camera = new THREE.PerspectiveCamera(50);
  readonly controls: OrbitControls;
  readonly #preferences: Preferences;

  constructor(preferences: Preferences, stage: HTMLElement) {
    this.#preferences = preferences;
    this.controls = new OrbitControls(this.camera, stage);
    this.camera.position.fromArray(preferences.orbit ?? [6, 6, 10]);
    this.controls.target.fromArray(preferences.orbit ?? [0, 0, 0, 0, 0, 0], 3);
    this.controls.addEventListener('end', () => this.#savePose());
  }

  update(aspect: number): void {
    const distance = this.controls.getDistance();
    this.controls.update();
    const [near, far] = [distance / 200, Math.max(distance * 200, 1000)];
    Object.assign(this.camera, { aspect, near, far }).updateProjectionMatrix();
  }

  /** Turns or zooms for a key, and returns whether it is one of those. */
  steer(key: string): boolean {
    if (!Object.hasOwn(keySteps, key)) return false;
    const [around, up, zoom] = keySteps[key];
    const { target } = this.controls;
    const { radius, phi, theta } = new THREE.Spherical().setFromVector3(this.camera.position.clone().sub(target));
    this.camera.position
      .setFromSpherical(new THREE.Spherical(radius * zoom, phi + up, theta + around).makeSafe())
      .add(target);
    this.#savePose();
    return true;
  }

  /** Moves so that a box, in Unity's coordinates, fills the view. With `choosesAngle`, it also picks a good side. */
  frame(box: THREE.Box3, choosesAngle: boolean): void {
    const { target } = this.controls;
    const size = box.getSize(new THREE.Vector3());
    const side = size.z < 0.1 * size.y ? new THREE.Vector3(0, 0, 1) : new THREE.Vector3(0.45, 0.6, 0.8);
    const direction = (choosesAngle ? side : this.camera.position.clone().sub(target)).normalize();
    box.getCenter(target).z *= -1;
    this.camera.position.copy(target).addScaledVector(direction, Math.max(size.length(), 2) * 1.05);
    if (!choosesAngle) this.#savePose();
  }

  /** Takes another camera's place, and turns about a point that far ahead of it. */
  standAt({ position, quaternion }: THREE.Camera, distance: number): void {
    this.camera.position.copy(position);
    this.controls.target.set(0, 0, -distance).applyQuaternion(quaternion).add(position);
  }

  #savePose(): void {
    this.#preferences.orbit = [...this.camera.position, ...this.controls.target];
  }
}
