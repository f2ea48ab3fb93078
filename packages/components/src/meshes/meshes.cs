using System.Collections.Generic;
using UnityEngine.Rendering;

namespace UnityEngine
{
    [JsModule("playerloop")]
    public sealed partial class GameObject
    {
        public static extern GameObject CreatePrimitive(PrimitiveType type);
    }

    public sealed partial class Mesh : Object
    {
        public extern Mesh();
        public extern int vertexCount { get; }
        public extern bool isReadable { get; }
        public extern Vector3[] vertices { get; set; }
        public extern Vector3[] normals { get; set; }
        public extern Vector4[] tangents { get; set; }
        public extern Color[] colors { get; set; }
        public extern Color32[] colors32 { get; set; }
        public extern Vector2[] uv { get; set; }
        public extern Vector2[] uv2 { get; set; }
        public extern Vector2[] uv3 { get; set; }
        public extern Vector2[] uv4 { get; set; }
        public extern int[] triangles { get; set; }
        public extern int subMeshCount { get; set; }
        public extern Bounds bounds { get; set; }
        public extern IndexFormat indexFormat { get; set; }
        public extern void SetVertices(IList<Vector3> inVertices);
        public extern void SetVertices(IList<Vector3> inVertices, int start, int length);
        public extern void SetNormals(IList<Vector3> inNormals);
        public extern void SetNormals(IList<Vector3> inNormals, int start, int length);
        public extern void SetTangents(IList<Vector4> inTangents);
        public extern void SetColors(IList<Color> inColors);
        public extern void SetColors(IList<Color32> inColors);
        public extern void SetUVs(int channel, IList<Vector2> uvs);
        public extern void SetUVs(int channel, IList<Vector3> uvs);
        public extern void SetUVs(int channel, IList<Vector4> uvs);
        public extern void SetTriangles(IList<int> triangles, int submesh, bool calculateBounds = true, int baseVertex = 0);
        public extern void SetIndices(IList<int> indices, MeshTopology topology, int submesh, bool calculateBounds = true, int baseVertex = 0);
        public extern void GetVertices(List<Vector3> vertices);
        public extern void GetNormals(List<Vector3> normals);
        public extern void GetTangents(List<Vector4> tangents);
        public extern void GetColors(List<Color> colors);
        public extern void GetUVs(int channel, List<Vector2> uvs);
        public extern int[] GetTriangles(int submesh);
        public extern void GetTriangles(List<int> triangles, int submesh);
        public extern int[] GetIndices(int submesh);
        public extern uint GetIndexCount(int submesh);
        public extern MeshTopology GetTopology(int submesh);
        public extern void Clear();
        public extern void Clear(bool keepVertexLayout);
        public extern void RecalculateBounds();
        public extern void RecalculateNormals();
        public extern void RecalculateTangents();
        public extern void CombineMeshes(CombineInstance[] combine, bool mergeSubMeshes = true, bool useMatrices = true);
        public extern void MarkDynamic();
        public extern void Optimize();
        public extern void UploadMeshData(bool markNoLongerReadable);
    }

    public partial struct CombineInstance
    {
        public Mesh mesh;
        public int subMeshIndex;
        public Matrix4x4 transform;
    }

    public static partial class Gizmos
    {
        [JsFunction("MeshGizmos.DrawMesh")] public static extern void DrawMesh(Mesh mesh);
        [JsFunction("MeshGizmos.DrawMesh")] public static extern void DrawMesh(Mesh mesh, Vector3 position);
        [JsFunction("MeshGizmos.DrawMesh")] public static extern void DrawMesh(Mesh mesh, Vector3 position, Quaternion rotation);
        [JsFunction("MeshGizmos.DrawMesh")] public static extern void DrawMesh(Mesh mesh, Vector3 position, Quaternion rotation, Vector3 scale);
        [JsFunction("MeshGizmos.DrawWireMesh")] public static extern void DrawWireMesh(Mesh mesh);
        [JsFunction("MeshGizmos.DrawWireMesh")] public static extern void DrawWireMesh(Mesh mesh, Vector3 position);
        [JsFunction("MeshGizmos.DrawWireMesh")] public static extern void DrawWireMesh(Mesh mesh, Vector3 position, Quaternion rotation);
        [JsFunction("MeshGizmos.DrawWireMesh")] public static extern void DrawWireMesh(Mesh mesh, Vector3 position, Quaternion rotation, Vector3 scale);
        [JsFunction("MeshGizmos.DrawFrustum")]
        public static extern void DrawFrustum(Vector3 center, float fov, float maxRange, float minRange, float aspect);
        [JsFunction("MeshGizmos.DrawIcon")] [JsArguments("center")] [JsStateOnly("A small ball stands in for the icon.")]
        public static extern void DrawIcon(Vector3 center, string name, bool allowScaling = true);
    }

    [JsStateOnly("The mesh is shown by the viewer, whole, for one frame. Layers, cameras and property blocks are ignored.")]
    public static partial class Graphics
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
    public static partial class GL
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
    public enum IndexFormat { }
}
