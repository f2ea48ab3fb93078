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

    #for Name in File, Directory, FileInfo, DirectoryInfo, Stream, FileStream, MemoryStream, StreamReader, StreamWriter, BinaryReader, BinaryWriter
        [JsUnsupported("A migrated project also runs in browsers, so it has no files. Read a TextAsset with Resources.Load, and save with PlayerPrefs or world.record.")] public class $Name { }
}
