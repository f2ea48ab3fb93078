export { Collider2D } from './2d/collider-2d.js';
export { ColliderDistance2D } from './2d/collider-distance-2d.js';
export { Collision2D, ContactPoint2D } from './2d/collision-2d.js';
export { CompositeCollider2D } from './2d/composite-collider-2d.js';
export { ContactFilter2D } from './2d/contact-filter-2d.js';
export * from './2d/enums.js';
export { EdgeCollider2D, PolygonCollider2D } from './2d/outline-colliders.js';
export { Physics2D } from './2d/physics-2d.js';
export { PhysicsMaterial2D } from './2d/physics-material-2d.js';
export { RaycastHit2D } from './2d/raycast-hit-2d.js';
export { Rigidbody2D } from './2d/rigidbody-2d.js';
export { BoxCollider2D, CapsuleCollider2D, CircleCollider2D } from './2d/simple-colliders-2d.js';
export { TilemapCollider2D } from './2d/tilemap-collider-2d.js';
export { CharacterController, ControllerColliderHit } from './3d/character-controller.js';
export { Collider } from './3d/collider.js';
export { Collision, ContactPoint } from './3d/collision.js';
export * from './3d/enums.js';
export { MeshCollider } from './3d/mesh-collider.js';
export { Physics } from './3d/physics.js';
export {
  PhysicsMaterial,
  PhysicsMaterial as PhysicMaterial,
  PhysicsMaterialCombine,
  PhysicsMaterialCombine as PhysicMaterialCombine,
} from './3d/physics-material.js';
export { RaycastHit } from './3d/raycast-hit.js';
export { type ForceArguments, Rigidbody } from './3d/rigidbody.js';
export { BoxCollider, CapsuleCollider, SphereCollider } from './3d/simple-colliders.js';
export { ConstantForce, ConstantForce2D } from './constant-force.js';
export { loadPhysics } from './load.js';
export type { LayerMaskLike } from './queries/results.js';
export { SimulationMode } from './simulation/settings.js';
