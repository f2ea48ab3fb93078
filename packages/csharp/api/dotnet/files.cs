namespace System.IO
{
    public static class Path
    {
        public const char DirectorySeparatorChar = '/', AltDirectorySeparatorChar = '/';
        public static extern string Combine(params string[] paths);
        public static extern string GetFileName(string path);
        public static extern string GetDirectoryName(string path);
        public static extern bool IsPathRooted(string path);
        public static extern bool HasExtension(string path);
        public static extern string ChangeExtension(string path, string extension);
        public static extern string GetExtension(string path);
        public static extern string GetFileNameWithoutExtension(string path);
    }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class File { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class Directory { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class FileInfo { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class DirectoryInfo { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class Stream { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class FileStream { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class MemoryStream { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class StreamReader { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class StreamWriter { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class BinaryReader { }

    [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class BinaryWriter { }
}
