import { type Camera, Image, Outline, RawImage, type RectTransform, Shadow, Text } from '#components';
import type { Component, Transform } from '#facade';
import { Screen } from '#input';
import { Mathf, type ReadonlyColor, type ReadonlyRect, Vector3 } from '#math';

export function cssColor({ r, g, b, a }: ReadonlyColor, alpha = a): string {
  const byte = (part: number) => Math.round(255 * Mathf.Clamp01(part));
  return `rgb(${byte(r)} ${byte(g)} ${byte(b)} / ${Mathf.Clamp01(alpha)})`;
}

/** Lays a box over a rectangle of a Transform's space. `density` is the box's own pixels for each unit there. */
export function boxRule(transform: Transform, rect: ReadonlyRect, camera: Camera | null, density: number): string {
  const { xMin, yMax, width, height } = rect;
  const origin = onPage(transform, xMin, yMax, camera);
  if (origin.z < 0 || width < 0 || height < 0) return 'display:none;';
  const [across, down] = [Math.max(width, 1), Math.max(height, 1)];
  const right = onPage(transform, xMin + across, yMax, camera).sub(origin);
  const below = onPage(transform, xMin, yMax - down, camera).sub(origin);
  const [xAxis, yAxis] = [right.div(across * density), below.div(down * density)];
  const matrix = `${pairOf(xAxis)},${pairOf(yAxis)},${pairOf(origin)}`;
  return `width:${width * density}px;height:${height * density}px;transform:matrix(${matrix});`;
}

function pairOf({ x, y }: Vector3): string {
  return `${Math.round(x * 1e4) / 1e4},${Math.round(y * 1e4) / 1e4}`;
}

/** In pixels from the top left. z is negative behind the camera. */
function onPage(transform: Transform, x: number, y: number, camera: Camera | null): Vector3 {
  const inWorld = transform.TransformPoint(x, y, 0);
  const point = camera?.WorldToScreenPoint(inWorld) ?? inWorld;
  return new Vector3(point.x, Screen.height - point.y, camera ? point.z : 0);
}

/** The object's shadows and outlines. Each filter shifts what the ones before it have drawn, so four reach the corners too. */
export function effectRule(component: Component): string {
  if (!(component instanceof Text || component instanceof Image || component instanceof RawImage)) return '';
  const filters = component.GetComponents(Shadow).flatMap((effect) => {
    if (!effect.enabled) return [];
    const { x, y } = effect.effectDistance;
    const shifts = effect instanceof Outline ? [`${x}px 0`, `${-x}px 0`, `0 ${y}px`, `0 ${-y}px`] : [`${x}px ${-y}px`];
    return shifts.map((shift) => `drop-shadow(${shift} ${cssColor(effect.effectColor)})`);
  });
  return filters.length > 0 ? `filter:${filters.join(' ')}` : '';
}

export function clipRule(masks: readonly RectTransform[], camera: Camera | null): string {
  const lows = masks
    .map((mask) => onPage(mask, mask.rect.xMin, mask.rect.yMax, camera))
    .reduce((a, b) => Vector3.Max(a, b));
  const highs = masks
    .map((mask) => onPage(mask, mask.rect.xMax, mask.rect.yMin, camera))
    .reduce((a, b) => Vector3.Min(a, b));
  return `clip-path:rect(${lows.y}px ${highs.x}px ${highs.y}px ${lows.x}px)`;
}
