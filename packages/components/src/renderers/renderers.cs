using System.Collections.Generic;

namespace UnityEngine
{
    public abstract class Renderer : Component
    {
        public extern bool enabled { get; set; }
        public extern Bounds bounds { get; }
        public extern Bounds localBounds { get; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern Matrix4x4 worldToLocalMatrix { get; }
        public extern bool isVisible { get; }
        public extern void SetPropertyBlock(MaterialPropertyBlock properties);
        public extern void GetPropertyBlock(MaterialPropertyBlock properties);
        public extern bool HasPropertyBlock();
    }

    public class MeshRenderer : Renderer { }

    [JsStateOnly("The mesh stays in its rest pose: bones and blend shapes move nothing.")]
    public class SkinnedMeshRenderer : Renderer
    {
        public extern float GetBlendShapeWeight(int index);
        public extern void SetBlendShapeWeight(int index, float value);
    }

    public static partial class Gizmos
    {
        #for Draw in DrawMesh, DrawWireMesh
            [JsFunction("MeshGizmos.$Draw")] public static extern void $Draw(Mesh mesh);
            [JsFunction("MeshGizmos.$Draw")] public static extern void $Draw(Mesh mesh, Vector3 position);
            [JsFunction("MeshGizmos.$Draw")] public static extern void $Draw(Mesh mesh, Vector3 position, Quaternion rotation);
            [JsFunction("MeshGizmos.$Draw")] public static extern void $Draw(Mesh mesh, Vector3 position, Quaternion rotation, Vector3 scale);
        [JsFunction("MeshGizmos.DrawFrustum")]
        public static extern void DrawFrustum(Vector3 center, float fov, float maxRange, float minRange, float aspect);
        [JsFunction("MeshGizmos.DrawIcon")] [JsArguments("center")] [JsStateOnly("A small ball stands in for the icon.")]
        public static extern void DrawIcon(Vector3 center, string name, bool allowScaling = true);
    }

    [JsStateOnly("The mesh is shown by the viewer, whole, for one frame. Layers, cameras and property blocks are ignored.")]
    public static class Graphics
    {
        [JsArguments("mesh", "position", "rotation", "material")]
        public static extern void DrawMesh(Mesh mesh, Vector3 position, Quaternion rotation, Material material, int layer, Camera camera = null, int submeshIndex = 0, MaterialPropertyBlock properties = null);
        [JsArguments("mesh", "matrix", "material")]
        public static extern void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int layer, Camera camera = null, int submeshIndex = 0, MaterialPropertyBlock properties = null);
        public static extern void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, IList<Matrix4x4> matrices);
        [JsArguments("mesh", "submeshIndex", "material", "matrices", "count")]
        public static extern void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count, MaterialPropertyBlock properties = null);
    }

    [JsStateOnly("Everything is drawn as lines in world space, without a material.")]
    public static class GL
    {
        public const int LINES = 1, LINE_STRIP = 2, TRIANGLES = 4, TRIANGLE_STRIP = 5, QUADS = 7;
        public static extern void Begin(int mode);
        public static extern void End();
        public static extern void Color(Color c);
        public static extern void Vertex(Vector3 v);
        public static extern void Vertex3(float x, float y, float z);
        public static extern void PushMatrix();
        public static extern void PopMatrix();
        public static extern void MultMatrix(Matrix4x4 m);
    }
}

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode { }
}
