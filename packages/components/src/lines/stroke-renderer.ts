import { engineOf } from '#facade';
import {
  AnimationCurve,
  type AnyVector,
  Bounds,
  Color,
  Gradient,
  GradientAlphaKey,
  GradientColorKey,
  type ReadonlyBounds,
  type ReadonlyColor,
  Vector3,
} from '#math';
import { builtIn, choice, color, float, int, struct } from '#schema';
import { checkIndex } from '../arguments.js';
import { Renderer } from '../renderers/renderer.js';

/** Which way a line faces. */
export enum LineAlignment {
  /** The camera. */
  View = 0,
  /** Its object's Z axis. */
  TransformZ = 1,
}

/** How a texture lies along a line. */
export enum LineTextureMode {
  /** Once. */
  Stretch = 0,
  /** Once for each unit. */
  Tile = 1,
  /** Once, as if its points were evenly spaced. */
  DistributePerSegment = 2,
  /** Once between each two points. */
  RepeatPerSegment = 3,
}

const copyOfCurve = (curve: AnimationCurve) => new AnimationCurve(curve.keys);
const copyOfGradient = ({ mode, colorKeys, alphaKeys }: Gradient) =>
  Object.assign(new Gradient(), { mode, colorKeys, alphaKeys });

/** What lines and trails share: a band through some points, which faces the camera. */
export abstract class StrokeRenderer extends builtIn(Renderer, {
  name: 'StrokeRenderer',
  properties: {
    /** How round its bends are. */
    numCornerVertices: int().savedAs('m_Parameters.numCornerVertices').noEffect(),
    /** How round its ends are. */
    numCapVertices: int().savedAs('m_Parameters.numCapVertices').noEffect(),
    /** Which way it faces. */
    alignment: choice(LineAlignment).savedAs('m_Parameters.alignment').noEffect(),
    /** How a texture lies along it. */
    textureMode: choice(LineTextureMode).savedAs('m_Parameters.textureMode').noEffect(),
    /** What `widthCurve` is multiplied by. */
    widthMultiplier: float(1).savedAs('m_Parameters.widthMultiplier'),
    /** The width from start (0) to end (1). It is a copy: assign it after a change. */
    widthCurve: struct(AnimationCurve.Constant(0, 1, 1), copyOfCurve).savedAs('m_Parameters.widthCurve'),
    /** The colour from start (0) to end (1). It is a copy: assign it after a change. */
    colorGradient: struct(new Gradient(), copyOfGradient).savedAs('m_Parameters.colorGradient'),
    // Before 5.5, files had these four in place of the curve and the gradient.
    startWidth: float().savedAs('m_Parameters.startWidth', 'm_StartWidth').handWritten(),
    endWidth: float().savedAs('m_Parameters.endWidth', 'm_EndWidth').handWritten(),
    startColor: color().savedAs('m_Parameters.m_StartColor', 'm_Colors.m_Color[0]').handWritten(),
    endColor: color().savedAs('m_Parameters.m_EndColor', 'm_Colors.m_Color[4]').handWritten(),
  },
  fields: { $points: undefined },
}) {
  readonly $points: Vector3[] = [];

  /** The width at the start. */
  get startWidth(): number {
    return this.widthCurve.Evaluate(0) * this.widthMultiplier;
  }
  set startWidth(width: number) {
    this.#setWidths(width, this.endWidth);
  }

  /** The width at the end. */
  get endWidth(): number {
    return this.widthCurve.Evaluate(1) * this.widthMultiplier;
  }
  set endWidth(width: number) {
    this.#setWidths(this.startWidth, width);
  }

  /** The colour at the start. */
  get startColor(): ReadonlyColor {
    return this.colorGradient.Evaluate(0);
  }
  set startColor(color: ReadonlyColor) {
    this.#setColors(color, this.endColor);
  }

  /** The colour at the end. */
  get endColor(): ReadonlyColor {
    return this.colorGradient.Evaluate(1);
  }
  set endColor(color: ReadonlyColor) {
    this.#setColors(this.startColor, color);
  }

  /** The box around its points and its width, in world space. */
  override get bounds(): ReadonlyBounds {
    return this.#boundsOf(this.$worldPoints());
  }

  /** The same in its own space. */
  override get localBounds(): ReadonlyBounds {
    return this.#boundsOf(this.$worldPoints().map((point) => this.transform.InverseTransformPoint(point)));
  }

  /** One point. */
  GetPosition(index: number): Vector3 {
    engineOf(this);
    return this.$points[checkIndex(this, 'position', index, this.$points.length)].clone();
  }

  /** Copies as many points as fit into an array, and says how many. */
  GetPositions(positions: Vector3[]): number {
    const count = Math.min(positions.length, this.$points.length);
    for (let i = 0; i < count; i++) positions[i] = this.GetPosition(i);
    return count;
  }

  /** Moves one point. As in Unity, an index beyond `positionCount` logs an error. */
  SetPosition(index: number, position: AnyVector): void {
    const { log } = engineOf(this);
    if (index in this.$points) {
      this.$points[index] = Vector3.from(position);
      this.$changed();
    } else
      log.error(`${this} has ${this.$points.length} positions, and none at ${index}. Raise positionCount first.`, this);
  }

  /** Moves the points. As in Unity, those beyond `positionCount` are left out. */
  SetPositions(positions: readonly AnyVector[]): void {
    for (let i = 0; i < Math.min(positions.length, this.$points.length); i++)
      this.$points[i] = Vector3.from(positions[i]);
    this.$changed();
  }

  /** From the start to the end. */
  abstract $worldPoints(): readonly Vector3[];

  #boundsOf(points: readonly Vector3[]): Bounds {
    const bounds = new Bounds(points[0] ?? Vector3.zero, Vector3.zero);
    for (const point of points) bounds.Encapsulate(point);
    if (points.length > 0)
      bounds.Expand(Math.max(0, ...this.widthCurve.keys.map(({ value }) => value)) * this.widthMultiplier);
    return bounds;
  }

  #setWidths(start: number, end: number): void {
    if (this.widthMultiplier === 0) this.widthMultiplier = 1;
    const [first, last] = AnimationCurve.Linear(0, start / this.widthMultiplier, 1, end / this.widthMultiplier).keys;
    this.widthCurve = new AnimationCurve(between(first, this.widthCurve.keys, last));
  }

  #setColors(...ends: [ReadonlyColor, ReadonlyColor]): void {
    const gradient = this.colorGradient;
    const colors = ends.map(({ r, g, b }, time) => new GradientColorKey(new Color(r, g, b, 1), time));
    const alphas = ends.map(({ a }, time) => new GradientAlphaKey(a, time));
    gradient.SetKeys(
      between(colors[0], gradient.colorKeys, colors[1]),
      between(alphas[0], gradient.alphaKeys, alphas[1]),
    );
    this.colorGradient = gradient;
  }
}

/** The keys with another first and last one. */
function between<Key>(first: Key, keys: readonly Key[], last: Key): Key[] {
  return [first, ...keys.slice(1, -1), last];
}
