namespace UnityEngine
{
    public sealed class Camera : Behaviour
    {
        public static extern Camera main { get; }
        public static extern Camera[] allCameras { get; }
        public static extern int allCamerasCount { get; }
        [JsName("main")] public static extern Camera current { get; }
        public extern int pixelWidth { get; }
        public extern int pixelHeight { get; }
        public extern Matrix4x4 cameraToWorldMatrix { get; }
        public extern Matrix4x4 worldToCameraMatrix { get; }
        public extern void ResetAspect();
        public extern void ResetProjectionMatrix();
        #for Conversion in WorldToViewport, WorldToScreen, ViewportToWorld, ViewportToScreen, ScreenToWorld, ScreenToViewport
            public extern Vector3 ${Conversion}Point(Vector3 position);
        public extern Ray ViewportPointToRay(Vector3 pos);
        public extern Ray ScreenPointToRay(Vector3 pos);
        public static extern float VerticalToHorizontalFieldOfView(float verticalFieldOfView, float aspectRatio);
        public static extern float HorizontalToVerticalFieldOfView(float horizontalFieldOfView, float aspectRatio);
        [JsUnsupported("Scripts cannot render. Draw the world with playerloop/three.")] public extern void Render();
        [JsUnsupported("Scripts cannot render. Draw the world with playerloop/three.")] public extern RenderTexture targetTexture { get; set; }
    }

    public static class GeometryUtility
    {
        public static extern Plane[] CalculateFrustumPlanes(Camera camera);
        public static extern Plane[] CalculateFrustumPlanes(Matrix4x4 worldToProjectionMatrix);
        public static extern void CalculateFrustumPlanes(Camera camera, Plane[] planes);
        public static extern bool TestPlanesAABB(Plane[] planes, Bounds bounds);
        public static extern Bounds CalculateBounds(Vector3[] positions, Matrix4x4 transform);
    }
}
