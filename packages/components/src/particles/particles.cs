namespace UnityEngine
{
    [JsStateOnly("It has no particles, and none are drawn. It keeps its settings and its time, runs its stop action, and records its calls in `calls`.")]
    public sealed class ParticleSystem : Component
    {
        public extern bool isPlaying { get; }
        public extern bool isPaused { get; }
        public extern bool isStopped { get; }
        public extern bool isEmitting { get; }
        public extern int particleCount { get; }
        public extern float time { get; set; }
        public extern float startLifetime { get; set; }
        public extern float emissionRate { get; set; }
        public extern Color startColor { get; set; }
        public extern void Play(bool withChildren = true);
        public extern void Pause(bool withChildren = true);
        public extern void Stop(bool withChildren = true, ParticleSystemStopBehavior stopBehavior = ParticleSystemStopBehavior.StopEmitting);
        public extern void Clear(bool withChildren = true);
        public extern void Emit(int count);
        public extern void Emit(EmitParams emitParams, int count);
        public extern bool IsAlive(bool withChildren = true);

        // Unity's modules are structs that write through to their system, which is how a class behaves.
        public class MainModule
        {
            public extern float duration { get; set; }
            public extern float simulationSpeed { get; set; }
            public extern bool loop { get; set; }
            public extern bool playOnAwake { get; set; }
            public extern bool useUnscaledTime { get; set; }
            public extern ParticleSystemStopAction stopAction { get; set; }
            public extern int maxParticles { get; set; }
            public extern MinMaxCurve startLifetime { get; set; }
            public extern MinMaxCurve startSpeed { get; set; }
            public extern MinMaxCurve startSize { get; set; }
            public extern MinMaxCurve startRotation { get; set; }
            public extern MinMaxCurve gravityModifier { get; set; }
            public extern MinMaxGradient startColor { get; set; }
        }

        public class EmissionModule
        {
            public extern bool enabled { get; set; }
            public extern MinMaxCurve rateOverTime { get; set; }
            public extern MinMaxCurve rateOverDistance { get; set; }
            public extern float rateOverTimeMultiplier { get; set; }
        }

        public class ShapeModule
        {
            public bool enabled;
            public float radius;
            public float angle;
            public Vector3 position;
            public Vector3 rotation;
            public Vector3 scale;
        }

        public class ColorOverLifetimeModule
        {
            public bool enabled;
            public MinMaxGradient color;
        }

        public class SizeOverLifetimeModule
        {
            public bool enabled;
            public MinMaxCurve size;
        }

        public struct EmitParams
        {
            public Vector3 position;
            public Vector3 velocity;
            public Color32 startColor;
            public float startSize;
            public float startLifetime;
            public float rotation;
            public bool applyShapeToPosition;
        }

        [JsReadonly]
        public struct MinMaxCurve
        {
            public extern MinMaxCurve(float constant);
            public extern MinMaxCurve(float min, float max);
            public extern MinMaxCurve(float multiplier, AnimationCurve curve);
            public extern ParticleSystemCurveMode mode { get; set; }
            public extern float constant { get; set; }
            public extern float constantMin { get; set; }
            public extern float constantMax { get; set; }
            public extern float curveMultiplier { get; set; }
            public extern AnimationCurve curve { get; set; }
            public extern float Evaluate(float time, float lerpFactor = 1);
            public static extern implicit operator MinMaxCurve(float constant);
        }

        [JsReadonly]
        public struct MinMaxGradient
        {
            public extern MinMaxGradient(Color color);
            public extern MinMaxGradient(Color min, Color max);
            public extern MinMaxGradient(Gradient gradient);
            public extern Color color { get; set; }
            public extern Gradient gradient { get; set; }
            public extern Color colorMin { get; }
            public extern Color colorMax { get; }
            public extern Color Evaluate(float time, float lerpFactor = 1);
            public static extern implicit operator MinMaxGradient(Color color);
            public static extern implicit operator MinMaxGradient(Gradient gradient);
        }
    }

    [JsStateOnly("No particles are drawn.")]
    public sealed class ParticleSystemRenderer : Renderer { }
}
