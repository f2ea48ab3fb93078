using System.Collections.Generic;

namespace UnityEngine
{
    [JsStateOnly("A shader is only a name: its code is not read or run.")]
    public sealed class Shader : Object
    {
        public static extern Shader Find(string name);
        public static extern int PropertyToID(string name);
        #for Property in string name, int nameID
            #for Kind, T in (Float, float), (Color, Color), (Vector, Vector4), (Matrix, Matrix4x4), (Texture, Texture)
                public static extern void SetGlobal$Kind($Property, $T value);
                public static extern $T GetGlobal$Kind($Property);
            [JsName("SetGlobalFloat")] public static extern void SetGlobalInt($Property, int value);
            [JsName("GetGlobalFloat")] public static extern int GetGlobalInt($Property);
    }

    public partial class Material : Object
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
        #for Property in string name, int nameID
            #for Part in Offset, Scale
                public extern Vector2 GetTexture$Part($Property);
                public extern void SetTexture$Part($Property, Vector2 value);
    }

    public sealed partial class MaterialPropertyBlock
    {
        public extern MaterialPropertyBlock();
        public extern bool isEmpty { get; }
        public extern void Clear();
    }

    #for Class in Material, MaterialPropertyBlock
        public partial class $Class
        {
            #for Property in string name, int nameID
                public extern bool HasProperty($Property);
                #for Kind, T in (Float, float), (Int, int), (Color, Color), (Vector, Vector4), (Matrix, Matrix4x4), (Texture, Texture)
                    public extern void Set$Kind($Property, $T value);
                    public extern $T Get$Kind($Property);
                #for Kind, T in (Float, float), (Vector, Vector4)
                    public extern void Set${Kind}Array($Property, IList<$T> values);
                    public extern $T[] Get${Kind}Array($Property);
                public extern void SetColorArray($Property, IList<Color> values);
                [JsName("SetInt")] public extern void SetInteger($Property, int value);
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

    #for Buffer in ComputeBuffer, GraphicsBuffer
        [JsUnsupported("Nothing runs on the graphics card. Keep the data in columns or typed arrays.")] public sealed class $Buffer { }
}

namespace UnityEngine.Rendering
{
    public enum RenderQueue { }
    public enum CullMode { }
    public enum BlendMode { }
}
