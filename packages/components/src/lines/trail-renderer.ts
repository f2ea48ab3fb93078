import { Destroy, engineOf } from '#facade';
import { type AnyVector, Vector3 } from '#math';
import { bool, builtIn, float } from '#schema';
import { StrokeRenderer } from './stroke-renderer.js';

/** Draws a band along the way that the object has come. Position 0 is the oldest. */
export class TrailRenderer extends builtIn(StrokeRenderer, {
  name: 'TrailRenderer',
  classId: 96,
  disallowMultiple: true,
  properties: {
    /** How many seconds a point lasts. */
    time: float(5).within(0),
    /** How far the object must move for a new point. */
    minVertexDistance: float(0.1).within(0),
    /** Whether new points are made. */
    emitting: bool(true),
    /** Whether the object is destroyed once its trail has faded. */
    autodestruct: bool(),
  },
  fields: { $births: undefined },
}) {
  /** When each point was made. */
  readonly $births: number[] = [];

  private $lastPoint: Vector3 | undefined;

  /** How many points there are. */
  get positionCount(): number {
    engineOf(this);
    return this.$points.length;
  }

  /** Adds a point at the head. */
  AddPosition(position: AnyVector): void {
    this.$births.push(engineOf(this).core.clock.time);
    this.$lastPoint = Vector3.from(position);
    this.$points.push(this.$lastPoint);
    this.$changed();
  }

  /** Removes every point. */
  Clear(): void {
    this.$points.length = this.$births.length = 0;
    this.$lastPoint = undefined;
    this.$changed();
  }

  /** Drops old points and adds a new one, in each frame. */
  override updateRenderer(): void {
    const oldest = engineOf(this).core.clock.time - this.time;
    const { position } = this.transform;
    const moved = !this.$lastPoint || Vector3.Distance(position, this.$lastPoint) > this.minVertexDistance;
    if (this.emitting && moved) this.AddPosition(position);
    const firstLiving = this.$births.findIndex((birth) => birth >= oldest);
    const expired = firstLiving < 0 ? this.$births.length : firstLiving;
    this.$points.splice(0, expired);
    this.$births.splice(0, expired);
    if (this.autodestruct && expired > 0 && this.$points.length === 0) Destroy(this.gameObject);
    super.updateRenderer();
    this.requestUpdate();
  }

  override $worldPoints(): readonly Vector3[] {
    const head = this.emitting && this.$points.length > 0 ? [this.transform.position.clone()] : [];
    return [...head, ...this.$points.toReversed()];
  }
}
