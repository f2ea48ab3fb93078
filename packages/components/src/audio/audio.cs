namespace UnityEngine
{
    [JsStateOnly("No sound is made. It keeps time by the clip's length, and records its calls in `calls`.")]
    public sealed class AudioSource : Behaviour
    {
        public extern bool isPlaying { get; }
        public extern void Play();
        public extern void PlayDelayed(float delay);
        public extern void PlayOneShot(AudioClip clip, float volumeScale = 1);
        public extern void Pause();
        public extern void UnPause();
        public extern void Stop();
        public static extern void PlayClipAtPoint(AudioClip clip, Vector3 position, float volume = 1);
    }

    public sealed class AudioClip : Object
    {
        [JsStateOnly("It is 0 where the sound file's length is unknown.")] public extern int samples { get; }
        [JsStateOnly("The clip has a length, and no samples.")] public static extern AudioClip Create(string name, int lengthSamples, int channels, int frequency, bool stream);
    }

    [JsStateOnly("No sound is made, and pausing it holds no source.")]
    public sealed class AudioListener : Behaviour { }
}

namespace UnityEngine.Audio
{
    [JsStateOnly("No sound is made. It keeps its exposed parameters, ends a transition at once, and records its calls in `calls`.")]
    public class AudioMixer : Object
    {
        public extern bool SetFloat(string name, float value);
        public extern bool GetFloat(string name, out float value);
        public extern bool ClearFloat(string name);
        public extern AudioMixerGroup[] FindMatchingGroups(string subPath);
        public extern AudioMixerSnapshot FindSnapshot(string name);
        public extern void TransitionToSnapshots(AudioMixerSnapshot[] snapshots, float[] weights, float timeToReach);
    }

    public enum AudioMixerUpdateMode { }

    [JsStateOnly("No sound goes through it.")]
    public class AudioMixerGroup : Object { }

    [JsStateOnly("No sound is made. Its mixer's exposed parameters take its values at once.")]
    public class AudioMixerSnapshot : Object
    {
        public extern void TransitionTo(float timeToReach);
    }
}
