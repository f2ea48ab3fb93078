import { Camera, fractionsOf, TextMesh, TextMeshPro } from '#components';
import { FindObjectsByType } from '#facade';
import { Rect } from '#math';
import { boxRule } from './css.js';
import { Label, textSpecOf } from './label.js';

/** Text in the world counts its size in tenths of a unit. */
const worldTextScale = 10;

/** The text that stands in the world, outside any canvas. */
export function WorldTexts() {
  const camera = Camera.main ?? Camera.allCameras.at(-1);
  if (!camera) return null;
  const meshes = FindObjectsByType(TextMesh).map((mesh) => {
    const { text, richText: isRich, fontSize, fontStyle: styles, anchor, characterSize, color, transform } = mesh;
    const spec = { text, isRich, fontSize: fontSize || 13, styles, anchor: fractionsOf(anchor), wraps: false };
    return (
      <div key={mesh} class="box" style={boxRule(transform, new Rect(), camera, worldTextScale / characterSize)}>
        <Label spec={spec} color={color} />
      </div>
    );
  });
  const texts = FindObjectsByType(TextMeshPro)
    .filter((text) => text.enabled && !text.canvas)
    .map((text) => (
      <div key={text} class="box" style={boxRule(text.transform, text.rectTransform.rect, camera, worldTextScale)}>
        <Label spec={textSpecOf(text)} color={text.color} />
      </div>
    ));
  return [...meshes, ...texts];
}
