namespace UnityEngine
{
    [JsStateOnly("No sound is made. It keeps time by the clip's length, and records its calls in `calls`.")]
    public sealed partial class AudioSource : Behaviour
    {
        public extern AudioClip clip { get; set; }
        public extern UnityEngine.Audio.AudioMixerGroup outputAudioMixerGroup { get; set; }
        public extern float volume { get; set; }
        public extern float pitch { get; set; }
        public extern float time { get; set; }
        public extern float spatialBlend { get; set; }
        public extern float panStereo { get; set; }
        public extern float minDistance { get; set; }
        public extern float maxDistance { get; set; }
        public extern float dopplerLevel { get; set; }
        public extern AudioRolloffMode rolloffMode { get; set; }
        public extern bool loop { get; set; }
        public extern bool mute { get; set; }
        public extern bool playOnAwake { get; set; }
        public extern bool ignoreListenerPause { get; set; }
        public extern int priority { get; set; }
        public extern bool isPlaying { get; }
        public extern void Play();
        public extern void PlayDelayed(float delay);
        public extern void PlayOneShot(AudioClip clip, float volumeScale = 1);
        public extern void Pause();
        public extern void UnPause();
        public extern void Stop();
        public static extern void PlayClipAtPoint(AudioClip clip, Vector3 position, float volume = 1);
    }

    public sealed partial class AudioClip : Object
    {
        [JsStateOnly("It is 0 where the sound file's length is unknown.")] public extern float length { get; }
        [JsStateOnly("It is 0 where the sound file's length is unknown.")] public extern int samples { get; }
        public extern int frequency { get; }
        public extern int channels { get; }
        [JsStateOnly("The clip has a length, and no samples.")] public static extern AudioClip Create(string name, int lengthSamples, int channels, int frequency, bool stream);
    }

    [JsStateOnly("No sound is made, and pausing it holds no source.")]
    public sealed partial class AudioListener : Behaviour
    {
        public static extern float volume { get; set; }
        public static extern bool pause { get; set; }
    }
}

namespace UnityEngine.Audio
{
    [JsStateOnly("No sound is made. It keeps its exposed parameters, ends a transition at once, and records its calls in `calls`.")]
    public partial class AudioMixer : Object
    {
        public extern AudioMixerGroup outputAudioMixerGroup { get; set; }
        public extern AudioMixerUpdateMode updateMode { get; set; }
        public extern bool SetFloat(string name, float value);
        public extern bool GetFloat(string name, out float value);
        public extern bool ClearFloat(string name);
        public extern AudioMixerGroup[] FindMatchingGroups(string subPath);
        public extern AudioMixerSnapshot FindSnapshot(string name);
        public extern void TransitionToSnapshots(AudioMixerSnapshot[] snapshots, float[] weights, float timeToReach);
    }

    public enum AudioMixerUpdateMode { }

    [JsStateOnly("No sound goes through it.")]
    public partial class AudioMixerGroup : Object
    {
        public extern AudioMixer audioMixer { get; }
    }

    [JsStateOnly("No sound is made. Its mixer's exposed parameters take its values at once.")]
    public partial class AudioMixerSnapshot : Object
    {
        public extern AudioMixer audioMixer { get; }
        public extern void TransitionTo(float timeToReach);
    }
}
