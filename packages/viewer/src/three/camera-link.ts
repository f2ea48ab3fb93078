import * as THREE from 'three';
import { Camera } from '#components';
import { Screen } from '#input';
import { threeMatrix } from './conversions.js';

/** A three.js camera that sees what the world's main camera sees. */
export class CameraLink {
  /** The main camera, or else the one that is drawn last. */
  source: Camera | null = null;
  readonly #perspective = new THREE.PerspectiveCamera(60);
  readonly #orthographic = new THREE.OrthographicCamera();
  camera: THREE.PerspectiveCamera | THREE.OrthographicCamera = this.#perspective;

  constructor() {
    this.#perspective.position.set(0, 1, 10);
  }

  update(): void {
    const source = Camera.main ?? Camera.allCameras.at(-1) ?? null;
    this.source = source;
    if (!source) {
      Object.assign(this.#perspective, { aspect: Screen.width / Screen.height }).updateProjectionMatrix();
      this.camera = this.#perspective;
      return;
    }
    const { aspect, fieldOfView: fov, orthographicSize: top, nearClipPlane: near, farClipPlane: far } = source;
    const right = top * aspect;
    const camera = source.orthographic
      ? Object.assign(this.#orthographic, { left: -right, right, top, bottom: -top, near, far })
      : Object.assign(this.#perspective, { fov, aspect, near, far });
    // Both use OpenGL's convention, and a script may have set a matrix of its own.
    threeMatrix(source.projectionMatrix, camera.projectionMatrix);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    const { position, rotation } = source.transform;
    camera.position.set(position.x, position.y, -position.z);
    camera.quaternion.set(-rotation.x, -rotation.y, rotation.z, rotation.w);
    this.camera = camera;
  }
}
