import { clamped, Destroy, defineBuiltIn, engineOf } from '#facade';
import { type AnyVector, Vector3 } from '#math';
import { StrokeRenderer } from './stroke-renderer.js';

/** Draws a band along the way that the object has come. Position 0 is the oldest. */
export class TrailRenderer extends StrokeRenderer {
  /** @internal */
  static readonly disallowMultiple = true;

  /** How many seconds a point lasts. */
  declare time: number;
  /** How far the object must move for a new point. */
  declare minVertexDistance: number;
  /** Whether new points are made. */
  declare emitting: boolean;
  /** Whether the object is destroyed once its trail has faded. */
  declare autodestruct: boolean;
  /** @internal When each point was made. */
  readonly $births: number[] = [];

  static {
    defineBuiltIn(
      TrailRenderer,
      'TrailRenderer',
      { time: clamped(5, 0), minVertexDistance: clamped(0.1, 0), emitting: true, autodestruct: false },
      { $births: undefined },
    );
  }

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

  /** @internal */
  override $worldPoints(): readonly Vector3[] {
    const head = this.emitting && this.$points.length > 0 ? [this.transform.position.clone()] : [];
    return [...head, ...this.$points.toReversed()];
  }
}
