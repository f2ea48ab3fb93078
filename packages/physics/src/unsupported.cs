namespace UnityEngine
{
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class Joint : Component { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class FixedJoint : Joint { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class HingeJoint : Joint { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class SpringJoint : Joint { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class CharacterJoint : Joint { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class ConfigurableJoint : Joint { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class Joint2D : Behaviour { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class DistanceJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class FixedJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class FrictionJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class HingeJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class RelativeJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class SliderJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class SpringJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class TargetJoint2D : Joint2D { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class WheelJoint2D : Joint2D { }

    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class Effector2D : Behaviour { }
    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class AreaEffector2D : Effector2D { }
    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class BuoyancyEffector2D : Effector2D { }
    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class PlatformEffector2D : Effector2D { }
    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class PointEffector2D : Effector2D { }
    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class SurfaceEffector2D : Effector2D { }

    [JsUnsupported("There are no wheel colliders. Drive the Rigidbody with AddForce and a Raycast for each wheel.")] public class WheelCollider : Collider { }
    [JsUnsupported("There is no terrain. Use a MeshCollider.")] public class TerrainCollider : Collider { }
    [JsUnsupported("There is no cloth. Move the mesh's vertices from a script.")] public class Cloth : Component { }
    [JsUnsupported("There are no articulations. Use Rigidbody.")] public class ArticulationBody : Behaviour { }
}
