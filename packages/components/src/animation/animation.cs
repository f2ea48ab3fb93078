namespace UnityEngine
{
    [JsStateOnly("It moves nothing, takes no transitions and sends no animation events. It keeps its parameters and the state that Play named, and records its calls in `calls`.")]
    public class Animator : Behaviour
    {
        public extern AnimatorControllerParameter[] parameters { get; }
        public extern int parameterCount { get; }
        public extern int layerCount { get; }
        public static extern int StringToHash(string name);
        #for Parameter in string name, int id
            #for Kind, T in (Float, float), (Integer, int), (Bool, bool)
                public extern void Set$Kind($Parameter, $T value);
                public extern $T Get$Kind($Parameter);
            public extern void SetTrigger($Parameter);
            public extern void ResetTrigger($Parameter);
        public extern void SetFloat(string name, float value, float dampTime, float deltaTime);
        public extern void SetFloat(int id, float value, float dampTime, float deltaTime);
        #for State in string stateName, int stateNameHash
            public extern void Play($State, int layer = -1);
            public extern void Play($State, int layer, float normalizedTime);
            public extern void CrossFade($State, float normalizedTransitionDuration, int layer = -1);
            public extern void CrossFade($State, float normalizedTransitionDuration, int layer, float normalizedTimeOffset);
        [JsName("CrossFade")] public extern void CrossFadeInFixedTime(string stateName, float fixedTransitionDuration, int layer = -1);
        [JsName("CrossFade")] public extern void CrossFadeInFixedTime(int stateHashName, float fixedTransitionDuration, int layer = -1);
        public extern AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex);
        public extern AnimatorStateInfo GetNextAnimatorStateInfo(int layerIndex);
        public extern bool IsInTransition(int layerIndex);
        public extern string GetLayerName(int layerIndex);
        public extern int GetLayerIndex(string layerName);
        public extern float GetLayerWeight(int layerIndex);
        public extern void SetLayerWeight(int layerIndex, float weight);
        public extern void Rebind();
    }

    public struct AnimatorStateInfo
    {
        public extern int shortNameHash { get; }
        public extern int fullPathHash { get; }
        public extern float normalizedTime { get; }
        public extern float length { get; }
        public extern float speed { get; }
        public extern bool loop { get; }
        public extern bool IsName(string name);
        [JsStateOnly("It is always false, as states have no tags.")] public extern bool IsTag(string tag);
    }

    public class RuntimeAnimatorController : Object { }

    [JsType("AnimatorControllerParameter")]
    public class AnimatorControllerParameter
    {
        public extern string name { get; }
        public extern int nameHash { get; }
        public extern AnimatorControllerParameterType type { get; }
    }

    [JsStateOnly("A clip has a name and a length, and no curves or events.")]
    public sealed class AnimationClip : Object { }

    [JsUnsupported("Legacy animation is not played. Move the object from a script or a coroutine.")]
    public sealed class Animation : Behaviour { }

    [JsUnsupported("An Animator takes no transitions. Move this logic to a script.")]
    public abstract class StateMachineBehaviour : ScriptableObject { }
}
