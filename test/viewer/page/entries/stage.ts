import { Color, GameObject, Vector3 } from 'playerloop';
import { Camera, Material, PrimitiveType, Renderer, Shader } from 'playerloop/components';

/** It looks along +Z at black, and sees from -5 to 5 upwards. */
export function addCamera() {
  const camera = new GameObject('camera').AddComponent(Camera);
  Object.assign(camera, { tag: 'MainCamera', orthographic: true, backgroundColor: Color.black });
  camera.transform.position = new Vector3(0, 0, -10);
}

export function at(object, x, y, z = 0) {
  object.transform.position = new Vector3(x, y, z);
  return object;
}

export function shape(name, color, x, y, z = 0, type = PrimitiveType.Quad) {
  const object = Object.assign(GameObject.CreatePrimitive(type), { name });
  object.GetComponent(Renderer).sharedMaterial = Object.assign(new Material(Shader.Find('Unlit/Color')), { color });
  return at(object, x, y, z);
}
