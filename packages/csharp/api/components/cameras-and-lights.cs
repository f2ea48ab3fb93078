using UnityEngine.Rendering;

namespace UnityEngine
{
    public sealed partial class Camera : Behaviour
    {
        public static extern Camera main { get; }
        public static extern Camera[] allCameras { get; }
        public static extern int allCamerasCount { get; }
        [JsName("main")] public static extern Camera current { get; }
        public extern float fieldOfView { get; set; }
        public extern float orthographicSize { get; set; }
        public extern float nearClipPlane { get; set; }
        public extern float farClipPlane { get; set; }
        public extern float depth { get; set; }
        public extern float aspect { get; set; }
        public extern bool orthographic { get; set; }
        public extern bool allowHDR { get; set; }
        public extern bool allowMSAA { get; set; }
        public extern bool useOcclusionCulling { get; set; }
        public extern Rect rect { get; set; }
        public extern Rect pixelRect { get; set; }
        public extern int cullingMask { get; set; }
        public extern int eventMask { get; set; }
        public extern CameraClearFlags clearFlags { get; set; }
        public extern Color backgroundColor { get; set; }
        public extern Matrix4x4 projectionMatrix { get; set; }
        public extern int pixelWidth { get; }
        public extern int pixelHeight { get; }
        public extern Matrix4x4 cameraToWorldMatrix { get; }
        public extern Matrix4x4 worldToCameraMatrix { get; }
        public extern void ResetAspect();
        public extern void ResetProjectionMatrix();
        public extern Vector3 WorldToViewportPoint(Vector3 position);
        public extern Vector3 WorldToScreenPoint(Vector3 position);
        public extern Vector3 ViewportToWorldPoint(Vector3 position);
        public extern Vector3 ViewportToScreenPoint(Vector3 position);
        public extern Vector3 ScreenToWorldPoint(Vector3 position);
        public extern Vector3 ScreenToViewportPoint(Vector3 position);
        public extern Ray ViewportPointToRay(Vector3 pos);
        public extern Ray ScreenPointToRay(Vector3 pos);
        public static extern float VerticalToHorizontalFieldOfView(float verticalFieldOfView, float aspectRatio);
        public static extern float HorizontalToVerticalFieldOfView(float horizontalFieldOfView, float aspectRatio);
        [JsUnsupported("Scripts cannot render. Draw the world with playerloop/three.")] public extern void Render();
        [JsUnsupported("Scripts cannot render. Draw the world with playerloop/three.")] public extern RenderTexture targetTexture { get; set; }
    }

    public enum CameraClearFlags { Skybox = 1, Color = 2, SolidColor = Color, Depth = 3, Nothing = 4 }

    public static partial class GeometryUtility
    {
        public static extern Plane[] CalculateFrustumPlanes(Camera camera);
        public static extern Plane[] CalculateFrustumPlanes(Matrix4x4 worldToProjectionMatrix);
        public static extern void CalculateFrustumPlanes(Camera camera, Plane[] planes);
        public static extern bool TestPlanesAABB(Plane[] planes, Bounds bounds);
        public static extern Bounds CalculateBounds(Vector3[] positions, Matrix4x4 transform);
    }

    public sealed partial class Light : Behaviour
    {
        public extern LightType type { get; set; }
        public extern Color color { get; set; }
        public extern float intensity { get; set; }
        public extern float range { get; set; }
        public extern float spotAngle { get; set; }
        public extern float innerSpotAngle { get; set; }
        public extern float shadowStrength { get; set; }
        public extern float bounceIntensity { get; set; }
        public extern float colorTemperature { get; set; }
        public extern LightShadows shadows { get; set; }
        public extern int cullingMask { get; set; }
    }

    public enum LightType { Spot = 0, Directional = 1, Point = 2, Rectangle = 3, Disc = 4 }
    public enum LightShadows { None = 0, Hard = 1, Soft = 2 }
    public enum FogMode { Linear = 1, Exponential = 2, ExponentialSquared = 3 }

    public static partial class RenderSettings
    {
        public static extern AmbientMode ambientMode { get; set; }
        public static extern Color ambientLight { get; set; }
        public static extern Color fogColor { get; set; }
        public static extern float ambientIntensity { get; set; }
        public static extern float fogDensity { get; set; }
        public static extern float fogStartDistance { get; set; }
        public static extern float fogEndDistance { get; set; }
        public static extern bool fog { get; set; }
        public static extern FogMode fogMode { get; set; }
        public static extern Light sun { get; set; }
        [JsStateOnly("The viewer draws the same plain sky for any material.")] public static extern Material skybox { get; set; }
    }

    [JsStateOnly("The settings are kept, and change nothing.")]
    public static partial class QualitySettings
    {
        public static extern int vSyncCount { get; set; }
        public static extern int antiAliasing { get; set; }
        public static extern float shadowDistance { get; set; }
        public static extern int GetQualityLevel();
        public static extern void SetQualityLevel(int index);
        public static extern void SetQualityLevel(int index, bool applyExpensiveChanges);
    }
}

namespace UnityEngine.Rendering
{
    public enum AmbientMode { Skybox = 0, Trilight = 1, Flat = 3, Custom = 4 }
    public enum ShadowCastingMode { Off = 0, On = 1, TwoSided = 2, ShadowsOnly = 3 }
    public enum RenderQueue { Background = 1000, Geometry = 2000, AlphaTest = 2450, GeometryLast = 2500, Transparent = 3000, Overlay = 4000 }
    public enum CullMode { Off = 0, Front = 1, Back = 2 }
    public enum BlendMode
    {
        Zero = 0, One = 1, DstColor = 2, SrcColor = 3, OneMinusDstColor = 4, SrcAlpha = 5, OneMinusSrcColor = 6,
        DstAlpha = 7, OneMinusDstAlpha = 8, SrcAlphaSaturate = 9, OneMinusSrcAlpha = 10,
    }
    public enum IndexFormat { UInt16 = 0, UInt32 = 1 }
}
