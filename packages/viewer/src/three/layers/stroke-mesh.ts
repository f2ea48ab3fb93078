import { overridesOf, type StrokeRenderer, strokePointsOf } from '#components';
import { isAlive } from '#facade';
import { Color, Vector3 } from '#math';
import type { Assets } from '../assets/assets.js';
import { appearanceOf } from '../assets/materials.js';
import type { Frame } from './layer.js';
import { type QuadMesh, vertexColorOf } from './quad-mesh.js';

/** Builds a line or a trail as a band that faces the eye, in world space. */
export function buildStroke(
  quads: QuadMesh,
  renderer: StrokeRenderer,
  { eye }: Frame,
  assets: Assets,
  entity: number,
): void {
  const { sharedMaterial, widthCurve, widthMultiplier, colorGradient } = renderer;
  const points = strokePointsOf(renderer).filter((point, i, all) => i === 0 || !point.equals(all[i - 1]));
  const appearance = isAlive(sharedMaterial)
    ? appearanceOf(assets.use(entity, sharedMaterial), overridesOf(renderer))
    : undefined;
  const material = assets.materials.flat(assets.textures.get(assets.use(entity, appearance?.texture ?? null)));
  const lengths = [0];
  for (let i = 1; i < points.length; i++) lengths.push(lengths[i - 1] + Vector3.Distance(points[i - 1], points[i]));
  const ribs = points.map((point, i) => {
    const along = lengths[i] / (lengths[points.length - 1] || 1);
    const direction = point.sub(points[i - 1] ?? point).normalized.add((points[i + 1] ?? point).sub(point).normalized);
    const sight = eye.isOrthographic ? Vector3.from(eye.forward) : point.sub(Vector3.from(eye.position));
    const across = Vector3.Cross(sight, direction).normalized.mul((widthCurve.Evaluate(along) * widthMultiplier) / 2);
    const color = vertexColorOf(colorGradient.Evaluate(along).mul(appearance?.color ?? Color.white));
    return { along, color, edges: [point.sub(across), point.add(across)] };
  });
  quads.begin(ribs.length);
  for (let i = 1; i < ribs.length; i++) {
    quads.face(material);
    for (const side of [0, 1]) {
      for (const { along, color, edges } of [ribs[i - 1], ribs[i]])
        quads.corner(edges[side].x, edges[side].y, edges[side].z, along, side, color);
    }
  }
  quads.end();
}
