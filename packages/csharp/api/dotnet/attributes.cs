namespace System
{
    public sealed class SerializableAttribute : Attribute { }
    public sealed class NonSerializedAttribute : Attribute { }
    public sealed class FlagsAttribute : Attribute { }
    public sealed class ThreadStaticAttribute : Attribute { }
    public sealed class STAThreadAttribute : Attribute { }
    public sealed class ObsoleteAttribute : Attribute { public extern ObsoleteAttribute(string message = null, bool error = false); }
    public sealed class AttributeUsageAttribute : Attribute { public extern AttributeUsageAttribute(AttributeTargets validOn); public bool AllowMultiple, Inherited; }
    [Flags, JsType("number")]
    public enum AttributeTargets
    {
        Assembly = 1, Module = 2, Class = 4, Struct = 8, Enum = 16, Constructor = 32, Method = 64, Property = 128, Field = 256,
        Event = 512, Interface = 1024, Parameter = 2048, Delegate = 4096, ReturnValue = 8192, GenericParameter = 16384, All = 32767,
    }
}

namespace System.Diagnostics
{
    public sealed class ConditionalAttribute : Attribute { public extern ConditionalAttribute(string conditionString); }
    public sealed class DebuggerDisplayAttribute : Attribute { public extern DebuggerDisplayAttribute(string value); }
    public sealed class DebuggerStepThroughAttribute : Attribute { }
    public sealed class DebuggerHiddenAttribute : Attribute { }

    public static class Debug
    {
        [JsFunction("Debug.Assert", From = "playerloop")] public static extern void Assert(bool condition, string message = "Assertion failed");
        [JsFunction("Console.WriteLine")] public static extern void WriteLine([JsText] object value);
    }
}

namespace System.Diagnostics.CodeAnalysis
{
    public sealed class SuppressMessageAttribute : Attribute { public extern SuppressMessageAttribute(string category, string checkId); public string Justification; }
}

namespace System.ComponentModel
{
    public sealed class DescriptionAttribute : Attribute { public extern DescriptionAttribute(string description); }
    public sealed class DefaultValueAttribute : Attribute { public extern DefaultValueAttribute(object value); }
}

namespace System.Runtime.CompilerServices
{
    public sealed class MethodImplAttribute : Attribute { public extern MethodImplAttribute(MethodImplOptions methodImplOptions); }
    public sealed class InternalsVisibleToAttribute : Attribute { public extern InternalsVisibleToAttribute(string assemblyName); }
    public sealed class CallerMemberNameAttribute : Attribute { }
    public sealed class CallerFilePathAttribute : Attribute { }
    public sealed class CallerLineNumberAttribute : Attribute { }
    [JsType("number")] public enum MethodImplOptions { NoInlining = 8, Synchronized = 32, NoOptimization = 64, AggressiveInlining = 256 }
}

namespace System.Runtime.InteropServices
{
    public sealed class StructLayoutAttribute : Attribute { public extern StructLayoutAttribute(LayoutKind layoutKind); public int Pack, Size; }
    [JsType("number")] public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }

    [JsUnsupported("There is no native memory. Write the size or the copy by hand.")] public static class Marshal { }
}
