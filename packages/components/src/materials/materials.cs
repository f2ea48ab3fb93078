using System.Collections.Generic;

namespace UnityEngine
{
    [JsStateOnly("A shader is only a name: its code is not read or run.")]
    public sealed class Shader : Object
    {
        public static extern Shader Find(string name);
        public static extern int PropertyToID(string name);
        public static extern void SetGlobalFloat(string name, float value);
        public static extern float GetGlobalFloat(string name);
        public static extern void SetGlobalFloat(int nameID, float value);
        public static extern float GetGlobalFloat(int nameID);
        [JsName("SetGlobalFloat")] public static extern void SetGlobalInt(string name, int value);
        [JsName("GetGlobalFloat")] public static extern int GetGlobalInt(string name);
        [JsName("SetGlobalFloat")] public static extern void SetGlobalInt(int nameID, int value);
        [JsName("GetGlobalFloat")] public static extern int GetGlobalInt(int nameID);
        public static extern void SetGlobalColor(string name, Color value);
        public static extern Color GetGlobalColor(string name);
        public static extern void SetGlobalColor(int nameID, Color value);
        public static extern Color GetGlobalColor(int nameID);
        public static extern void SetGlobalVector(string name, Vector4 value);
        public static extern Vector4 GetGlobalVector(string name);
        public static extern void SetGlobalVector(int nameID, Vector4 value);
        public static extern Vector4 GetGlobalVector(int nameID);
        public static extern void SetGlobalMatrix(string name, Matrix4x4 value);
        public static extern Matrix4x4 GetGlobalMatrix(string name);
        public static extern void SetGlobalMatrix(int nameID, Matrix4x4 value);
        public static extern Matrix4x4 GetGlobalMatrix(int nameID);
        public static extern void SetGlobalTexture(string name, Texture value);
        public static extern Texture GetGlobalTexture(string name);
        public static extern void SetGlobalTexture(int nameID, Texture value);
        public static extern Texture GetGlobalTexture(int nameID);
    }

    public class Material : Object
    {
        public extern Material(Shader shader);
        public extern Material(Material source);
        public extern void EnableKeyword(string keyword);
        public extern void DisableKeyword(string keyword);
        public extern bool IsKeywordEnabled(string keyword);
        public extern void CopyPropertiesFromMaterial(Material mat);
        public extern void Lerp(Material start, Material end, float t);
        [JsStateOnly("It does nothing, and gives true.")] public extern bool SetPass(int pass);
        public extern void SetOverrideTag(string tag, string val);
        public extern string GetTag(string tag, bool searchFallbacks, string defaultValue = "");
        public extern Vector2 GetTextureOffset(string name);
        public extern Vector2 GetTextureOffset(int nameID);
        public extern void SetTextureOffset(string name, Vector2 value);
        public extern void SetTextureOffset(int nameID, Vector2 value);
        public extern Vector2 GetTextureScale(string name);
        public extern Vector2 GetTextureScale(int nameID);
        public extern void SetTextureScale(string name, Vector2 value);
        public extern void SetTextureScale(int nameID, Vector2 value);
        public extern bool HasProperty(string name);
        public extern bool HasProperty(int nameID);
        public extern void SetColor(string name, Color value);
        public extern void SetColor(int nameID, Color value);
        public extern Color GetColor(string name);
        public extern Color GetColor(int nameID);
        public extern void SetFloat(string name, float value);
        public extern void SetFloat(int nameID, float value);
        public extern float GetFloat(string name);
        public extern float GetFloat(int nameID);
        public extern void SetInt(string name, int value);
        public extern void SetInt(int nameID, int value);
        public extern int GetInt(string name);
        public extern int GetInt(int nameID);
        public extern void SetVector(string name, Vector4 value);
        public extern void SetVector(int nameID, Vector4 value);
        public extern Vector4 GetVector(string name);
        public extern Vector4 GetVector(int nameID);
        public extern void SetMatrix(string name, Matrix4x4 value);
        public extern void SetMatrix(int nameID, Matrix4x4 value);
        public extern Matrix4x4 GetMatrix(string name);
        public extern Matrix4x4 GetMatrix(int nameID);
        public extern void SetTexture(string name, Texture value);
        public extern void SetTexture(int nameID, Texture value);
        public extern Texture GetTexture(string name);
        public extern Texture GetTexture(int nameID);
        public extern void SetFloatArray(string name, IList<float> values);
        public extern void SetFloatArray(int nameID, IList<float> values);
        public extern float[] GetFloatArray(string name);
        public extern float[] GetFloatArray(int nameID);
        public extern void SetVectorArray(string name, IList<Vector4> values);
        public extern void SetVectorArray(int nameID, IList<Vector4> values);
        public extern Vector4[] GetVectorArray(string name);
        public extern Vector4[] GetVectorArray(int nameID);
        public extern void SetColorArray(string name, IList<Color> values);
        public extern void SetColorArray(int nameID, IList<Color> values);
        [JsName("SetInt")] public extern void SetInteger(string name, int value);
        [JsName("SetInt")] public extern void SetInteger(int nameID, int value);
    }

    public sealed class MaterialPropertyBlock
    {
        public extern MaterialPropertyBlock();
        public extern bool isEmpty { get; }
        public extern void Clear();
        public extern bool HasProperty(string name);
        public extern bool HasProperty(int nameID);
        public extern void SetColor(string name, Color value);
        public extern void SetColor(int nameID, Color value);
        public extern Color GetColor(string name);
        public extern Color GetColor(int nameID);
        public extern void SetFloat(string name, float value);
        public extern void SetFloat(int nameID, float value);
        public extern float GetFloat(string name);
        public extern float GetFloat(int nameID);
        public extern void SetInt(string name, int value);
        public extern void SetInt(int nameID, int value);
        public extern int GetInt(string name);
        public extern int GetInt(int nameID);
        public extern void SetVector(string name, Vector4 value);
        public extern void SetVector(int nameID, Vector4 value);
        public extern Vector4 GetVector(string name);
        public extern Vector4 GetVector(int nameID);
        public extern void SetMatrix(string name, Matrix4x4 value);
        public extern void SetMatrix(int nameID, Matrix4x4 value);
        public extern Matrix4x4 GetMatrix(string name);
        public extern Matrix4x4 GetMatrix(int nameID);
        public extern void SetTexture(string name, Texture value);
        public extern void SetTexture(int nameID, Texture value);
        public extern Texture GetTexture(string name);
        public extern Texture GetTexture(int nameID);
        public extern void SetFloatArray(string name, IList<float> values);
        public extern void SetFloatArray(int nameID, IList<float> values);
        public extern float[] GetFloatArray(string name);
        public extern float[] GetFloatArray(int nameID);
        public extern void SetVectorArray(string name, IList<Vector4> values);
        public extern void SetVectorArray(int nameID, IList<Vector4> values);
        public extern Vector4[] GetVectorArray(string name);
        public extern Vector4[] GetVectorArray(int nameID);
        public extern void SetColorArray(string name, IList<Color> values);
        public extern void SetColorArray(int nameID, IList<Color> values);
        [JsName("SetInt")] public extern void SetInteger(string name, int value);
        [JsName("SetInt")] public extern void SetInteger(int nameID, int value);
    }

    public abstract class Texture : Object
    {
        public extern Vector2 texelSize { get; }
    }

    public sealed class Texture2D : Texture
    {
        public extern Texture2D(int width, int height);
        public extern Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain);
        public extern Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain, bool linear);
        public static extern Texture2D whiteTexture { get; }
        public static extern Texture2D blackTexture { get; }
        public extern bool isReadable { get; }
        [JsStateOnly("Only a texture that a script made has pixels. One from an image file throws.")] public extern Color GetPixel(int x, int y);
        [JsStateOnly("Only a texture that a script made has pixels. One from an image file throws.")] public extern Color GetPixelBilinear(float u, float v);
        [JsStateOnly("Only a texture that a script made has pixels. One from an image file throws.")] public extern Color[] GetPixels();
        [JsStateOnly("Only a texture that a script made has pixels. One from an image file throws.")] public extern Color[] GetPixels(int x, int y, int blockWidth, int blockHeight);
        [JsStateOnly("Only a texture that a script made has pixels. One from an image file throws.")] public extern Color32[] GetPixels32();
        public extern void SetPixel(int x, int y, Color color);
        public extern void SetPixels(Color[] colors);
        public extern void SetPixels(int x, int y, int blockWidth, int blockHeight, Color[] colors);
        public extern void SetPixels32(Color32[] colors);
        public extern void Apply(bool updateMipmaps = true, bool makeNoLongerReadable = false);
        public extern bool Reinitialize(int width, int height);
        [JsName("Reinitialize")] public extern bool Resize(int width, int height);
    }

    [JsUnsupported("Scripts cannot render. Draw the world with playerloop/three.")]
    public class RenderTexture : Texture { }

    [JsUnsupported("Only a shader could use it, and no shader is run. Remove it.")]
    public sealed class Texture2DArray : Texture { }

    [JsUnsupported("Scripts cannot render. Take the picture from a page that uses playerloop/three.")]
    public static class ScreenCapture { }

    [JsUnsupported("Nothing runs on the graphics card. Write the kernel as a system or a parallel job.")]
    public sealed class ComputeShader : Object { }

    [JsUnsupported("Nothing runs on the graphics card. Keep the data in columns or typed arrays.")]
    public sealed class ComputeBuffer { }

    [JsUnsupported("Nothing runs on the graphics card. Keep the data in columns or typed arrays.")]
    public sealed class GraphicsBuffer { }
}

namespace UnityEngine.Rendering
{
    public enum RenderQueue { }
    public enum CullMode { }
    public enum BlendMode { }
}
