import { describeValue, isUnit, Mark, poseSchema, refuseInSerializers } from '#ecs-core';
import {
  type AnyVector,
  Quaternion,
  type ReadonlyMatrix4x4,
  type ReadonlyQuaternion,
  type ReadonlyVector3,
  Vector3,
} from '#math';
import { Component } from '../component.js';
import { checkSameWorld, engineOf } from '../engine-object.js';
import {
  checkVector,
  isWorld,
  lookAt,
  rotateAround,
  setPose,
  translate,
  turn,
  type VectorArguments,
  vectorFor,
  vectorOf,
} from './motion.js';
import {
  stageLocalPose,
  stageWorldPosition,
  stageWorldRotation,
  writePosition,
  writeRotation,
  writeScale,
} from './pose-access.js';
import type { Space } from './space.js';
import { lossyScaleOf, matrixOf, toLocal, toWorld } from './world-space.js';

// The position accessors are the hottest code there is, and the compiler copies them into every script that uses them.
// So each is one test of the row's marks, and a call for every other case.
const root = Mark.root;
const posed = Mark.posed;
const posedOrObserved = Mark.posed | Mark.resolved | Mark.watched;
const written = Mark.staleMatrix | Mark.changedTree;
const writtenRoot = written | posed | root;
const writableRoot = (posed | root) >> 3;
/** Stands in for null, which then fails the test for finite numbers. */
const missingValue = {} as ReadonlyQuaternion;

/**
 * An object's position, rotation and scale, and its place in the hierarchy. Getters return copies.
 *
 * The handle holds no pose: that is in columns, in single precision, where systems read and write it too.
 */
export class Transform extends Component {
  static {
    // Before the other statics, as a serializer names only the first that it cannot take.
    refuseInSerializers(Transform, 'Transform');
  }

  /** @internal */
  static override readonly typeName: string = 'Transform';

  /** The columns that a system gets for a Transform. */
  static readonly columnSchema = poseSchema;

  static {
    // Other components hold theirs in a field. Here that would be 8 bytes for each object, to point at itself.
    Object.defineProperty(Transform.prototype, 'transform', {
      get() {
        engineOf(this);
        return this;
      },
    });
  }

  /** The position in world space. */
  get position(): ReadonlyVector3 {
    const page = this.$home.posePage;
    let row = this.$entity;
    if (page.marks[row] < root) row = stageWorldPosition(this);
    return new Vector3(page.px[row], page.py[row], page.pz[row]);
  }
  set position(position: AnyVector) {
    const page = this.$home.posePage;
    const row = this.$entity;
    const { x, y, z = 0 } = position ?? missingValue;
    if (page.marks[row] >> 3 === writableRoot && (x + y + z) * 0 === 0) {
      page.px[row] = x;
      page.py[row] = y;
      page.pz[row] = z;
      page.marks[row] = writtenRoot;
    } else writePosition(this, x, y, z, true);
  }

  /** The position relative to the parent. */
  get localPosition(): ReadonlyVector3 {
    const page = this.$home.posePage;
    let row = this.$entity;
    if (page.marks[row] < posed) row = stageLocalPose(this);
    return new Vector3(page.px[row], page.py[row], page.pz[row]);
  }
  set localPosition(position: AnyVector) {
    const page = this.$home.posePage;
    const row = this.$entity;
    const { x, y, z = 0 } = position ?? missingValue;
    if ((page.marks[row] & posedOrObserved) === posed && (x + y + z) * 0 === 0) {
      page.px[row] = x;
      page.py[row] = y;
      page.pz[row] = z;
      page.marks[row] |= written;
    } else writePosition(this, x, y, z, false);
  }

  /** The rotation in world space. */
  get rotation(): ReadonlyQuaternion {
    const page = this.$home.posePage;
    let row = this.$entity;
    if (page.marks[row] < root) row = stageWorldRotation(this);
    return new Quaternion(page.qx[row], page.qy[row], page.qz[row], page.qw[row]);
  }
  set rotation(rotation: ReadonlyQuaternion) {
    setRotation(this, rotation, true);
  }

  /** The rotation relative to the parent. It is stored normalized. */
  get localRotation(): ReadonlyQuaternion {
    const page = this.$home.posePage;
    let row = this.$entity;
    if (page.marks[row] < posed) row = stageLocalPose(this);
    return new Quaternion(page.qx[row], page.qy[row], page.qz[row], page.qw[row]);
  }
  set localRotation(rotation: ReadonlyQuaternion) {
    setRotation(this, rotation, false);
  }

  /** The scale relative to the parent. */
  get localScale(): ReadonlyVector3 {
    const page = this.$home.posePage;
    let row = this.$entity;
    if (page.marks[row] < posed) row = stageLocalPose(this);
    return new Vector3(page.sx[row], page.sy[row], page.sz[row]);
  }
  set localScale(scale: AnyVector) {
    const page = this.$home.posePage;
    const row = this.$entity;
    const { x, y, z = 0 } = scale ?? missingValue;
    if ((page.marks[row] & posedOrObserved) === posed && (x + y + z) * 0 === 0) {
      page.sx[row] = x;
      page.sy[row] = y;
      page.sz[row] = z;
      page.marks[row] |= written;
    } else writeScale(this, x, y, z);
  }

  /** The scale in world space, without the skew that a scaled parent gives a rotated child. */
  get lossyScale(): ReadonlyVector3 {
    const engine = engineOf(this);
    return engine.hierarchy.parent[this.$entity] < 0 ? this.localScale : lossyScaleOf(engine, this.$entity);
  }

  /** The world rotation in degrees, applied about Z, then X, then Y. */
  get eulerAngles(): ReadonlyVector3 {
    return this.rotation.eulerAngles;
  }
  set eulerAngles(angles: AnyVector) {
    this.rotation = Quaternion.Euler(checkVector(this, angles));
  }

  /** The local rotation in degrees. */
  get localEulerAngles(): ReadonlyVector3 {
    return this.localRotation.eulerAngles;
  }
  set localEulerAngles(angles: AnyVector) {
    this.localRotation = Quaternion.Euler(checkVector(this, angles));
  }

  /** The object's +X axis in world space. */
  get right(): ReadonlyVector3 {
    return this.rotation.mul(Vector3.right);
  }
  set right(direction: AnyVector) {
    this.rotation = Quaternion.FromToRotation(Vector3.right, checkVector(this, direction));
  }

  /** The object's +Y axis in world space. */
  get up(): ReadonlyVector3 {
    return this.rotation.mul(Vector3.up);
  }
  set up(direction: AnyVector) {
    this.rotation = Quaternion.FromToRotation(Vector3.up, checkVector(this, direction));
  }

  /** The object's +Z axis in world space. */
  get forward(): ReadonlyVector3 {
    return this.rotation.mul(Vector3.forward);
  }
  set forward(direction: AnyVector) {
    this.rotation = Quaternion.LookRotation(checkVector(this, direction));
  }

  /** The matrix that takes a point from this object's space to the world's. */
  get localToWorldMatrix(): ReadonlyMatrix4x4 {
    return matrixOf(toWorld, engineOf(this), this.$entity);
  }

  /** The matrix that takes a point from the world's space to this object's. */
  get worldToLocalMatrix(): ReadonlyMatrix4x4 {
    return matrixOf(toLocal, engineOf(this), this.$entity);
  }

  /** Set by any change to this pose or an ancestor's. It starts true, and only a script clears it. */
  get hasChanged(): boolean {
    return engineOf(this).core.poseChanges.hasChanged(this.$entity);
  }
  set hasChanged(changed: boolean) {
    engineOf(this).core.poseChanges.setChanged(this.$entity, changed);
  }

  /** Sets the world position and rotation. */
  SetPositionAndRotation(position: AnyVector, rotation: ReadonlyQuaternion): void {
    setPose(this, position, rotation, true);
  }

  /** Sets the local position and rotation. */
  SetLocalPositionAndRotation(localPosition: AnyVector, localRotation: ReadonlyQuaternion): void {
    setPose(this, localPosition, localRotation, false);
  }

  /** Fills its arguments with the world position and rotation. */
  GetPositionAndRotation(position: Vector3, rotation: Quaternion): void {
    position.copy(this.position);
    rotation.copy(this.rotation);
  }

  /** Fills its arguments with the local position and rotation. */
  GetLocalPositionAndRotation(localPosition: Vector3, localRotation: Quaternion): void {
    localPosition.copy(this.localPosition);
    localRotation.copy(this.localRotation);
  }

  /** Moves along the object's own axes, the world's, or another Transform's. Scale has no part in it. */
  Translate(translation: AnyVector, relativeTo?: Space | Transform | null): void;
  /** Moves by three distances. */
  Translate(x: number, y: number, z: number, relativeTo?: Space | Transform | null): void;
  Translate(x: number | AnyVector, y?: unknown, z?: number, last?: unknown): void {
    const relativeTo = typeof x === 'number' ? last : y;
    let axes: Transform | null = this;
    if (relativeTo instanceof Transform) axes = checkRelative(this, relativeTo, 'the axes');
    else if (relativeTo === null || isWorld(this, relativeTo)) axes = null;
    translate(this, vectorFor(this, x, y, z), axes);
  }

  /** Turns by Euler angles in degrees, about the object's own axes or the world's. */
  Rotate(eulers: AnyVector, relativeTo?: Space): void;
  /** Turns by three Euler angles. */
  Rotate(xAngle: number, yAngle: number, zAngle: number, relativeTo?: Space): void;
  /** Turns by `angle` degrees about an axis. */
  Rotate(axis: AnyVector, angle: number, relativeTo?: Space): void;
  Rotate(x: number | AnyVector, y?: number | Space, z?: number | Space, last?: Space): void {
    if (typeof x === 'number' && typeof y === 'number')
      turn(this, Quaternion.Euler(x, y, z as number), isWorld(this, last));
    else if (typeof y === 'number')
      turn(this, Quaternion.AngleAxis(y, checkVector(this, x as AnyVector)), isWorld(this, z));
    else turn(this, Quaternion.Euler(checkVector(this, x as AnyVector)), isWorld(this, y));
  }

  /** Moves by `angle` degrees round an axis through a point, both in world space, and turns by the same angle. */
  RotateAround(point: AnyVector, axis: AnyVector, angle: number): void {
    rotateAround(this, vectorFor(this, point), Quaternion.AngleAxis(angle, checkVector(this, axis)));
  }

  /** Turns so that `forward` points at a target. Nothing happens if that is null, or is right here. */
  LookAt(target: Transform | AnyVector | null, worldUp: AnyVector = Vector3.up): void {
    const point = target instanceof Transform ? checkRelative(this, target, 'the target').position : target;
    lookAt(this, checkVector(this, point ?? this.position), checkVector(this, worldUp));
  }

  /** A local point in world space. */
  TransformPoint(...vector: VectorArguments): Vector3 {
    return toWorld(engineOf(this), this.$entity, vectorOf(this, vector), 1);
  }

  /** A local vector in world space: scaled and rotated, not moved. */
  TransformVector(...vector: VectorArguments): Vector3 {
    return toWorld(engineOf(this), this.$entity, vectorOf(this, vector), 0);
  }

  /** A local direction in world space: only rotated. */
  TransformDirection(...vector: VectorArguments): Vector3 {
    return this.rotation.mul(vectorOf(this, vector));
  }

  /** A world point in local space. */
  InverseTransformPoint(...vector: VectorArguments): Vector3 {
    return toLocal(engineOf(this), this.$entity, vectorOf(this, vector), 1);
  }

  /** A world vector in local space. */
  InverseTransformVector(...vector: VectorArguments): Vector3 {
    return toLocal(engineOf(this), this.$entity, vectorOf(this, vector), 0);
  }

  /** A world direction in local space. */
  InverseTransformDirection(...vector: VectorArguments): Vector3 {
    return Quaternion.Inverse(this.rotation).mul(vectorOf(this, vector));
  }

  /** The parent, or null for a root. Setting it keeps the world pose. */
  get parent(): Transform | null {
    const { hierarchy, registry } = engineOf(this);
    const parent = hierarchy.parent[this.$entity];
    return parent > 0 ? registry.handleOf(parent).$transform : null;
  }
  set parent(parent: Transform | null) {
    this.SetParent(parent);
  }

  /** The topmost ancestor, or this. */
  get root(): Transform {
    const { hierarchy, registry } = engineOf(this);
    return registry.handleOf(hierarchy.rootOf(this.$entity)).$transform;
  }

  /** How many children there are, inactive ones included. */
  get childCount(): number {
    return engineOf(this).hierarchy.childCount[this.$entity];
  }

  /** Makes this the last child of `parent`, or a root. It keeps its world pose or, with false, its local one. */
  SetParent(parent: Transform | null, worldPositionStays = true): void {
    const engine = engineOf(this);
    if (parent != null) checkRelative(this, parent, 'the parent');
    engine.parenting.setParent(this.gameObject, parent?.gameObject ?? null, worldPositionStays);
  }

  /** Makes every child a root. */
  DetachChildren(): void {
    for (const child of [...this]) if (child.$entity !== 0) child.SetParent(null);
  }

  /** The child at an index. */
  GetChild(index: number): Transform {
    const { hierarchy, registry } = engineOf(this);
    if (!(Number.isInteger(index) && index >= 0 && index < this.childCount)) {
      throw new RangeError(
        `${this} has no child ${describeValue(index)}. Use an index below its childCount, ${this.childCount}.`,
      );
    }
    return registry.handleOf(hierarchy.childAt(this.$entity, index)).$transform;
  }

  /** The child of this name, or the descendant at a path such as "arm/hand", active or not; else null. */
  Find(path: string): Transform | null {
    return engineOf(this).names.findBelow(this.gameObject, path)?.$transform ?? null;
  }

  /** Whether this is `parent` or lies anywhere below it. */
  IsChildOf(parent: Transform): boolean {
    checkRelative(this, parent, 'an ancestor');
    return engineOf(this).hierarchy.isWithin(this.$entity, parent.$entity);
  }

  /** The index among its siblings; for a root, among its scene's roots. */
  GetSiblingIndex(): number {
    return engineOf(this).hierarchy.siblingIndex(this.$entity);
  }

  /** Moves among its siblings. An index out of range means last. */
  SetSiblingIndex(index: number): void {
    if (!Number.isInteger(index))
      throw new RangeError(`${this} cannot go to index ${describeValue(index)}. Give an integer.`);
    engineOf(this).parenting.setSiblingIndex(this.gameObject, index);
  }

  /** Moves to the front of its siblings. */
  SetAsFirstSibling(): void {
    this.SetSiblingIndex(0);
  }

  /** Moves to the back of its siblings. */
  SetAsLastSibling(): void {
    this.SetSiblingIndex(-1);
  }

  /** The children, by index as in Unity: taking one away during the loop skips the next. */
  *[Symbol.iterator](): Generator<Transform, void> {
    for (let index = 0; index < this.childCount; index++) yield this.GetChild(index);
  }
}

function setRotation(transform: Transform, rotation: ReadonlyQuaternion, inWorld: boolean): void {
  const page = transform.$home.posePage;
  const row = transform.$entity;
  const { x, y, z, w } = rotation ?? missingValue;
  const needed = inWorld ? posed | root : posed;
  if ((page.marks[row] & (posedOrObserved | needed)) === needed && isUnit(x * x + y * y + z * z + w * w)) {
    page.qx[row] = x;
    page.qy[row] = y;
    page.qz[row] = z;
    page.qw[row] = w;
    page.marks[row] |= written;
  } else writeRotation(transform, x, y, z, w, inWorld);
}

function checkRelative(transform: Transform, other: Transform, role: string): Transform {
  if (!(other instanceof Transform)) {
    throw new TypeError(
      `${describeValue(other)} cannot be ${role} of ${transform}. Pass a Transform, such as object.transform.`,
    );
  }
  if (other.$home !== transform.$home) checkSameWorld(engineOf(transform), other, `${role} of ${transform}`);
  return other;
}
