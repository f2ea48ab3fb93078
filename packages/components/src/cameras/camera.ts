import { Behaviour, currentEngine, engineOf } from '#facade';
import { Display } from '#input';
import {
  type AnyVector,
  atan,
  Color,
  Mathf,
  Matrix4x4,
  Quaternion,
  Ray,
  type ReadonlyMatrix4x4,
  type ReadonlyRect,
  Rect,
  tan,
  Vector3,
} from '#math';
import { bool, builtIn, choice, color, float, mask, struct } from '#schema';
import { numberFor } from '../arguments.js';
import { Visibility } from '../renderers/visibility.js';

/** What a camera shows where nothing is drawn. */
export enum CameraClearFlags {
  /** The sky, or the background colour if there is none. */
  Skybox = 1,
  /** The background colour. */
  Color = 2,
  /** The same as `Color`. */
  SolidColor = Color,
  /** What earlier cameras drew. */
  Depth = 3,
  /** The same as `Depth` here. */
  Nothing = 4,
}

class Cameras {
  static readonly $stateName = 'Camera';
  /** The enabled ones, in the order that they were enabled. */
  readonly running = new Set<Camera>();
}

/**
 * A view along the object's +Z axis. Screen points are in pixels and viewport points run from 0 to 1, both from the
 * bottom left; their z is the distance in front of the camera, in units.
 */
export class Camera extends builtIn(Behaviour, {
  name: 'Camera',
  classId: 20,
  disallowMultiple: true,
  properties: {
    /** What it shows where nothing is drawn. */
    clearFlags: choice(CameraClearFlags, CameraClearFlags.Skybox),
    /** The colour for that. */
    backgroundColor: color(new Color(49 / 255, 77 / 255, 121 / 255, 0)).savedAs('m_BackGroundColor'),
    /** Its part of the screen, in fractions. */
    rect: struct<ReadonlyRect>(new Rect(0, 0, 1, 1)).savedAs('m_NormalizedViewPortRect'),
    /** The least distance that it sees. */
    nearClipPlane: float(0.3).savedAs('near clip plane'),
    /** The greatest distance that it sees. */
    farClipPlane: float(1000).savedAs('far clip plane'),
    /** The angle from the bottom of the view to its top, in degrees. */
    fieldOfView: float(60).within(1e-5, 179).savedAs('field of view'),
    /** Whether things keep their size with distance. */
    orthographic: bool(),
    /** Half the height of an orthographic view, in units. */
    orthographicSize: float(5).savedAs('orthographic size'),
    /** Cameras with a higher one are drawn later. */
    depth: float(),
    /** Whether colours may be brighter than white. */
    allowHDR: bool(true).savedAs('m_HDR').noEffect(),
    /** Whether edges are smoothed. */
    allowMSAA: bool(true).noEffect(),
    /** Whether it skips what is hidden behind other things. */
    useOcclusionCulling: bool(true).savedAs('m_OcclusionCulling').noEffect(),
    /** The layers that it sees. */
    cullingMask: mask(),
    /** The layers that get mouse messages through it. */
    eventMask: mask(),
    pixelRect: struct(new Rect()).handWritten(),
    aspect: float().handWritten(),
    projectionMatrix: struct(Matrix4x4.identity).handWritten(),
  },
  fields: { $aspect: null, $projection: null },
}) {
  /** Null while it follows the screen. */
  declare $aspect: number | null;
  /** Null while it follows the settings. */
  declare $projection: ReadonlyMatrix4x4 | null;

  /** The first enabled camera with the tag "MainCamera". If there is none it is null, despite the type. */
  static get main(): Camera {
    for (const camera of currentEngine().service(Cameras).running) if (camera.tag === 'MainCamera') return camera;
    return null as never;
  }

  /** The enabled cameras, by depth. */
  static get allCameras(): Camera[] {
    return [...currentEngine().service(Cameras).running].sort((a, b) => a.depth - b.depth);
  }

  /** How many cameras are enabled. */
  static get allCamerasCount(): number {
    return currentEngine().service(Cameras).running.size;
  }

  /** The angle across a view, from the angle up it. */
  static VerticalToHorizontalFieldOfView(verticalFieldOfView: number, aspectRatio: number): number {
    return 2 * atan(tan((verticalFieldOfView * Math.PI) / 360) * aspectRatio) * (180 / Math.PI);
  }

  /** The angle up a view, from the angle across it. */
  static HorizontalToVerticalFieldOfView(horizontalFieldOfView: number, aspectRatio: number): number {
    return Camera.VerticalToHorizontalFieldOfView(horizontalFieldOfView, 1 / aspectRatio);
  }

  /** Its part of the screen, in pixels. */
  get pixelRect(): ReadonlyRect {
    const { width, height } = engineOf(this).service(Display);
    const { xMin, yMin, xMax, yMax } = this.rect;
    const { Clamp01 } = Mathf;
    return Rect.MinMaxRect(
      Clamp01(xMin) * width,
      Clamp01(yMin) * height,
      Clamp01(xMax) * width,
      Clamp01(yMax) * height,
    );
  }
  set pixelRect(rect: ReadonlyRect) {
    const { width, height } = engineOf(this).service(Display);
    this.rect = new Rect(rect.x / width, rect.y / height, rect.width / width, rect.height / height);
  }

  /** Its width in pixels. */
  get pixelWidth(): number {
    return Math.round(this.pixelRect.width);
  }

  /** Its height in pixels. */
  get pixelHeight(): number {
    return Math.round(this.pixelRect.height);
  }

  /** Its width over its height. Once set, it stays until `ResetAspect`. */
  get aspect(): number {
    const { width, height } = this.pixelRect;
    return this.$aspect ?? width / height;
  }
  set aspect(aspect: number) {
    this.$aspect = numberFor(this, aspect);
  }

  /** From camera space to clip space, in OpenGL's convention. Once set, it stays until `ResetProjectionMatrix`. */
  get projectionMatrix(): ReadonlyMatrix4x4 {
    const { aspect, orthographicSize: half, nearClipPlane: near, farClipPlane: far } = this;
    if (this.$projection) return this.$projection.clone();
    if (this.orthographic) return Matrix4x4.Ortho(-half * aspect, half * aspect, -half, half, near, far);
    return Matrix4x4.Perspective(this.fieldOfView, aspect, near, far);
  }
  set projectionMatrix(matrix: ReadonlyMatrix4x4) {
    this.$projection = matrix.clone();
  }

  /** From camera space, which looks along -Z, to the world. Scale has no part in it. */
  get cameraToWorldMatrix(): ReadonlyMatrix4x4 {
    return Matrix4x4.TRS(this.transform.position, this.transform.rotation, new Vector3(1, 1, -1));
  }

  /** From the world to camera space. */
  get worldToCameraMatrix(): ReadonlyMatrix4x4 {
    return this.cameraToWorldMatrix.inverse;
  }

  /** Makes `aspect` follow the screen again. */
  ResetAspect(): void {
    this.$aspect = null;
  }

  /** Makes `projectionMatrix` follow the settings again. */
  ResetProjectionMatrix(): void {
    this.$projection = null;
  }

  /** Where a point is in the view. z is negative for one behind the camera. */
  WorldToViewportPoint(position: AnyVector): Vector3 {
    const { x, y, z } = Quaternion.Inverse(this.transform.rotation).mul(
      Vector3.from(position).sub(this.transform.position),
    );
    const { m00, m02, m03, m11, m12, m13, m32, m33 } = this.projectionMatrix;
    const w = m33 - m32 * z;
    if (w === 0) return new Vector3();
    return new Vector3(((m00 * x - m02 * z + m03) / w + 1) / 2, ((m11 * y - m12 * z + m13) / w + 1) / 2, z);
  }

  /** The point at a place in the view, z units ahead. In perspective, a z of 0 gives the camera's own position. */
  ViewportToWorldPoint(position: AnyVector): Vector3 {
    return this.transform.rotation.mul(localPointOf(this, position)).add(this.transform.position);
  }

  /** Pixels as fractions of this camera's view. */
  ScreenToViewportPoint(position: AnyVector): Vector3 {
    const { x, y, z } = Vector3.from(position);
    const view = this.pixelRect;
    return new Vector3((x - view.x) / view.width, (y - view.y) / view.height, z);
  }

  /** Fractions of this camera's view as pixels. */
  ViewportToScreenPoint(position: AnyVector): Vector3 {
    const { x, y, z } = Vector3.from(position);
    const view = this.pixelRect;
    return new Vector3(view.x + x * view.width, view.y + y * view.height, z);
  }

  /** Where a point is on the screen. */
  WorldToScreenPoint(position: AnyVector): Vector3 {
    return this.ViewportToScreenPoint(this.WorldToViewportPoint(position));
  }

  /** The point under a pixel, z units ahead. */
  ScreenToWorldPoint(position: AnyVector): Vector3 {
    return this.ViewportToWorldPoint(this.ScreenToViewportPoint(position));
  }

  /** The ray through a place in the view. It starts on the near plane. */
  ViewportPointToRay({ x, y }: AnyVector): Ray {
    const near = new Vector3(x, y, this.nearClipPlane);
    // In the camera's space, as world positions far from the origin are too coarse to give a direction.
    const direction = localPointOf(this, new Vector3(x, y, 2 * Math.abs(near.z) + 1)).sub(localPointOf(this, near));
    return new Ray(this.ViewportToWorldPoint(near), this.transform.rotation.mul(direction));
  }

  /** The ray through a pixel. It starts on the near plane. */
  ScreenPointToRay(position: AnyVector): Ray {
    return this.ViewportPointToRay(this.ScreenToViewportPoint(position));
  }

  /** @internal */
  OnEnable(): void {
    engineOf(this).service(Cameras).running.add(this);
    engineOf(this).service(Visibility);
  }

  /** @internal */
  OnDisable(): void {
    engineOf(this).service(Cameras).running.delete(this);
  }
}

/** A place in the view as an offset from the camera, along its own axes. */
function localPointOf(camera: Camera, position: AnyVector): Vector3 {
  const { x, y, z } = Vector3.from(position);
  const { m00, m02, m03, m11, m12, m13, m32, m33 } = camera.projectionMatrix;
  const w = m33 - m32 * z;
  return new Vector3(((2 * x - 1) * w + m02 * z - m03) / m00, ((2 * y - 1) * w + m12 * z - m13) / m11, z);
}
