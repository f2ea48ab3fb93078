namespace UnityEngine
{
    public sealed class LineRenderer : Renderer
    {
        [JsName("positionCount")] public extern int numPositions { get; set; }
        public extern void SetWidth(float start, float end);
        public extern void SetColors(Color start, Color end);
        public extern void SetVertexCount(int count);
        public extern Vector3 GetPosition(int index);
        public extern int GetPositions(Vector3[] positions);
        public extern void SetPosition(int index, Vector3 position);
        public extern void SetPositions(Vector3[] positions);
    }

    public sealed class TrailRenderer : Renderer
    {
        public extern int positionCount { get; }
        public extern void AddPosition(Vector3 position);
        public extern void Clear();
        public extern Vector3 GetPosition(int index);
        public extern int GetPositions(Vector3[] positions);
        public extern void SetPosition(int index, Vector3 position);
        public extern void SetPositions(Vector3[] positions);
    }
}
