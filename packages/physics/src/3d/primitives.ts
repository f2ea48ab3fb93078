import { PrimitiveType } from '#components';
import type { Plugin } from '#ecs-core';
import type { Engine, GameObject } from '#facade';
import { MeshCollider } from './mesh-collider.js';
import { BoxCollider, CapsuleCollider, SphereCollider } from './simple-colliders.js';

export class PrimitiveColliders implements Plugin {
  constructor(private readonly engine: Engine) {}

  install(): void {
    this.engine.onCreatePrimitive.push(addPrimitiveCollider);
  }
}

/** The collider that Unity gives each primitive. It takes its size from the mesh. */
function addPrimitiveCollider(object: GameObject, type: PrimitiveType): void {
  if (type === PrimitiveType.Cube) object.AddComponent(BoxCollider);
  else if (type === PrimitiveType.Sphere) object.AddComponent(SphereCollider);
  else if (type === PrimitiveType.Capsule || type === PrimitiveType.Cylinder) object.AddComponent(CapsuleCollider);
  else object.AddComponent(MeshCollider);
}
