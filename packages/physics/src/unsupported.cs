namespace UnityEngine
{
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class Joint : Component { }
    #for Name in Fixed, Hinge, Spring, Character, Configurable
        [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class ${Name}Joint : Joint { }
    [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class Joint2D : Behaviour { }
    #for Name in Distance, Fixed, Friction, Hinge, Relative, Slider, Spring, Target, Wheel
        [JsUnsupported("There are no joints. Parent the objects, or pull them together with AddForce.")] public class ${Name}Joint2D : Joint2D { }

    [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class Effector2D : Behaviour { }
    #for Name in Area, Buoyancy, Platform, Point, Surface
        [JsUnsupported("There are no effectors. Use a trigger with AddForce, or IgnoreCollision.")] public class ${Name}Effector2D : Effector2D { }

    [JsUnsupported("There are no wheel colliders. Drive the Rigidbody with AddForce and a Raycast for each wheel.")] public class WheelCollider : Collider { }
    [JsUnsupported("There is no terrain. Use a MeshCollider.")] public class TerrainCollider : Collider { }
    [JsUnsupported("There is no cloth. Move the mesh's vertices from a script.")] public class Cloth : Component { }
    [JsUnsupported("There are no articulations. Use Rigidbody.")] public class ArticulationBody : Behaviour { }
}
