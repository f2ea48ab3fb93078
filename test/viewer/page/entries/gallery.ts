// One of each thing that is drawn, placed so that any mirroring shows.
import {
  Color,
  GameObject,
  Gizmos,
  MonoBehaviour,
  Quaternion,
  Rect,
  ScriptableObject,
  Vector2,
  Vector3,
  Vector3Int,
} from 'playerloop';
import {
  Canvas,
  FilterMode,
  Image,
  Light,
  LightType,
  LineRenderer,
  Material,
  Mesh,
  MeshFilter,
  PrimitiveType,
  Renderer,
  Shadow,
  Sprite,
  SpriteRenderer,
  Texture2D,
  Tile,
  Tilemap,
  TilemapRenderer,
} from 'playerloop/components';
import { addCamera, at, shape } from './stage.js';

const add = (type, x, y, z = 0) => at(new GameObject().AddComponent(type), x, y, z);
const spriteOf = (texture, pixelsPerUnit) =>
  Sprite.Create(
    Object.assign(texture, { filterMode: FilterMode.Point }),
    new Rect(0, 0, 2, 2),
    new Vector2(0.5, 0.5),
    pixelsPerUnit,
  );

export default () => {
  addCamera();
  shape('near', Color.red, -4, 4, -1);
  shape('far', Color.green, -4, 4, 1).transform.localScale = new Vector3(2, 1, 1);
  shape('seen from behind', Color.white, -2, 4).transform.rotation = Quaternion.Euler(0, 180, 0);
  shape('mirrored', Color.blue, 0, 4).transform.localScale = new Vector3(-1, 1, 1);

  // The light shines to the right, so only the left face of this cube is lit.
  Object.assign(add(Light, 0, 0), { type: LightType.Directional }).transform.rotation = Quaternion.Euler(0, 100, 0);
  const lit = shape('lit', Color.white, 3, 4, 0, PrimitiveType.Cube);
  lit.transform.rotation = Quaternion.Euler(0, 45, 0);
  lit.GetComponent(Renderer).sharedMaterial = new Material();

  const quarters = new Texture2D(2, 2);
  quarters.SetPixels([Color.red, Color.green, Color.blue, Color.white]);
  const sprite = spriteOf(quarters, 1);
  add(SpriteRenderer, -4, 1).sprite = sprite;
  Object.assign(add(SpriteRenderer, -1, 1), { sprite, flipX: true });
  add(SpriteRenderer, 2, 1).sprite = spriteOf(
    Texture2D.fromUrl(new URL('./quarters.png', import.meta.url).href, 2, 2),
    1,
  );
  add(SpriteRenderer, 5, 1).sprite = spriteOf(Texture2D.fromUrl('quarters.psd', 2, 2), 1);

  const plain = spriteOf(Texture2D.whiteTexture, 2);
  Object.assign(add(SpriteRenderer, -4, -2, 5), { sprite: plain, color: Color.cyan, sortingOrder: 1 });
  Object.assign(add(SpriteRenderer, -4, -2, -5), { sprite: plain, color: Color.red });
  const tile = Object.assign(ScriptableObject.CreateInstance(Tile), { sprite: plain, color: Color.magenta });
  add(TilemapRenderer, 0, 0)
    .GetComponent(Tilemap)
    .SetTile(new Vector3Int(-2, -3, 0), tile);
  Object.assign(add(LineRenderer, 0, 0), {
    positions: [new Vector3(0, -2, 0), new Vector3(3, -2, 0)],
    startColor: Color.red,
    endColor: Color.green,
  });
  shape('model', Color.yellow, -3, -4.5).GetComponent(MeshFilter).sharedMesh = Mesh.fromUrl('wedge.obj');

  class Marked extends MonoBehaviour {
    OnDrawGizmos() {
      Gizmos.color = Color.blue;
      Gizmos.DrawCube(this.transform.position, Vector3.one);
    }
  }
  add(Marked, 1, -4);

  const image = Object.assign(add(Image, 0, 0), { sprite });
  Object.assign(image.gameObject.AddComponent(Shadow), {
    effectColor: Color.cyan,
    effectDistance: new Vector2(-60, 0),
  });
  image.transform.SetParent(add(Canvas, 0, 0).transform, false);
  Object.assign(image.transform, {
    anchorMin: new Vector2(0.85, 0),
    anchorMax: new Vector2(1, 0.2),
    sizeDelta: Vector2.zero,
  });
};
