namespace UnityEngine
{
    public static partial class Mathf
    {
        public const float PI = 3.141592653589793f;
        public const float Deg2Rad = PI / 180f;
        public const float Rad2Deg = 180f / PI;
        public const float Infinity = 1f / 0f;
        public const float NegativeInfinity = -1f / 0f;
        public static readonly float Epsilon;
        #for Name in Abs, Sign, Sqrt, Sin, Cos, Tan, Asin, Acos, Atan, Log, Log10
            public static extern float $Name(float f);
        #for Rounding in Ceil, Floor, Round
            public static extern float $Rounding(float f);
            public static extern int ${Rounding}ToInt(float f);
        public static extern int Abs(int value);
        public static extern float Atan2(float y, float x);
        public static extern float Exp(float power);
        public static extern float Log(float f, float p);
        public static extern float Pow(float f, float p);
        #for Name in Min, Max
            public static extern float $Name(float a, float b);
            public static extern int $Name(int a, int b);
            public static extern float $Name(params float[] values);
            public static extern int $Name(params int[] values);
        public static extern float Clamp(float value, float min, float max);
        public static extern int Clamp(int value, int min, int max);
        public static extern float Clamp01(float value);
        public static extern float GammaToLinearSpace(float value);
        public static extern float LinearToGammaSpace(float value);
        public static extern bool Approximately(float a, float b);
        public static extern float Lerp(float a, float b, float t);
        public static extern float LerpUnclamped(float a, float b, float t);
        public static extern float LerpAngle(float a, float b, float t);
        public static extern float InverseLerp(float a, float b, float value);
        public static extern float SmoothStep(float from, float to, float t);
        public static extern float DeltaAngle(float current, float target);
        public static extern float MoveTowards(float current, float target, float maxDelta);
        public static extern float MoveTowardsAngle(float current, float target, float maxDelta);
        #for Name in SmoothDamp, SmoothDampAngle
            public static extern float $Name(float current, float target, ref float currentVelocity, float smoothTime);
            public static extern float $Name(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed);
            public static extern float $Name(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed, float deltaTime);
        public static extern float PingPong(float t, float length);
        public static extern float Repeat(float t, float length);
        public static extern int ClosestPowerOfTwo(int value);
        public static extern int NextPowerOfTwo(int value);
        public static extern bool IsPowerOfTwo(int value);
        public static extern float Gamma(float value, float absmax, float gamma);
        public static extern ushort FloatToHalf(float val);
        public static extern float HalfToFloat(ushort val);
        public static extern float PerlinNoise(float x, float y);
        public static extern float PerlinNoise1D(float x);
    }

    public static partial class Random
    {
        public static extern float value { get; }
        public static extern Vector2 insideUnitCircle { get; }
        public static extern Vector3 insideUnitSphere { get; }
        public static extern Vector3 onUnitSphere { get; }
        public static extern Quaternion rotation { get; }
        public static extern Quaternion rotationUniform { get; }
        public static extern State state { get; set; }
        public static extern void InitState(int seed);
        public static extern float Range(float minInclusive, float maxInclusive);
        [JsName("RangeInt")] public static extern int Range(int minInclusive, int maxExclusive);
        [JsName("Range")] public static extern float RandomRange(float min, float max);
        [JsName("RangeInt")] public static extern int RandomRange(int min, int max);
        public static extern Color ColorHSV();
        public static extern Color ColorHSV(float hueMin, float hueMax);
        public static extern Color ColorHSV(float hueMin, float hueMax, float saturationMin, float saturationMax);
        public static extern Color ColorHSV(float hueMin, float hueMax, float saturationMin, float saturationMax, float valueMin, float valueMax);
        public static extern Color ColorHSV(float hueMin, float hueMax, float saturationMin, float saturationMax, float valueMin, float valueMax, float alphaMin, float alphaMax);
        // It never changes, so a reference serves.
        [JsType("RandomState")] public abstract class State { }
    }

    [JsReadonly]
    public partial struct LayerMask
    {
        public int value;
        public static extern int GetMask(params string[] layerNames);
        public static extern string LayerToName(int layer);
        public static extern int NameToLayer(string layerName);
        [JsProperty("value")] public static extern implicit operator int(LayerMask mask);
        [JsOperator("new")] public static extern implicit operator LayerMask(int intVal);
    }

    public partial class AnimationCurve
    {
        public extern AnimationCurve(params Keyframe[] keys);
        public extern Keyframe[] keys { get; set; }
        public extern int length { get; }
        public extern WrapMode preWrapMode { get; set; }
        public extern WrapMode postWrapMode { get; set; }
        public extern Keyframe this[int index] { get; }
        public extern float Evaluate(float time);
        public extern int AddKey(float time, float value);
        public extern int AddKey(Keyframe key);
        public extern int MoveKey(int index, Keyframe key);
        public extern void RemoveKey(int index);
        public extern void ClearKeys();
        public extern void CopyFrom(AnimationCurve other);
        public extern void SmoothTangents(int index, float weight);
        public static extern AnimationCurve Constant(float timeStart, float timeEnd, float value);
        public static extern AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd);
        public static extern AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd);
    }

    [JsReadonly]
    public partial struct Keyframe
    {
        public float time, value, inTangent, outTangent, inWeight, outWeight;
        public WeightedMode weightedMode;
        public extern Keyframe(float time, float value);
        public extern Keyframe(float time, float value, float inTangent, float outTangent);
        public extern Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight);
    }

    public enum WeightedMode { None, In, Out, Both }
    public enum WrapMode { Default = 0, Once = 1, Clamp = 1, Loop = 2, PingPong = 4, ClampForever = 8 }
}
