using System.Collections.Generic;

namespace UnityEngine
{
    [JsModule("playerloop")]
    public sealed partial class GameObject
    {
        public static extern GameObject CreatePrimitive(PrimitiveType type);
    }

    public sealed class Mesh : Object
    {
        public extern Mesh();
        public extern int vertexCount { get; }
        public extern bool isReadable { get; }
        public extern Vector3[] vertices { get; set; }
        public extern Vector3[] normals { get; set; }
        public extern Vector4[] tangents { get; set; }
        public extern Color[] colors { get; set; }
        public extern Color32[] colors32 { get; set; }
        #for Channel in uv, uv2, uv3, uv4
            public extern Vector2[] $Channel { get; set; }
        public extern int[] triangles { get; set; }
        public extern int subMeshCount { get; set; }
        #for Name, T in (Vertices, Vector3), (Normals, Vector3)
            public extern void Set$Name(IList<$T> in$Name);
            public extern void Set$Name(IList<$T> in$Name, int start, int length);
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
        [JsStateOnly("It does nothing.")] public extern void MarkDynamic();
        [JsStateOnly("It does nothing.")] public extern void Optimize();
        [JsStateOnly("It does nothing.")] public extern void UploadMeshData(bool markNoLongerReadable);
    }

    public struct CombineInstance
    {
        public Mesh mesh;
        public int subMeshIndex;
        public Matrix4x4 transform;
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { }
}
