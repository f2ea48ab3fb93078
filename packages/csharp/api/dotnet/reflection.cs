using System.Reflection;

namespace System
{
    [JsType("TypeToken")]
    public abstract partial class Type
    {
        [JsFunction("Reflection.Name")] public extern string Name { get; }
        [JsFunction("Reflection.FullName")] public extern string FullName { get; }
        [JsFunction("Reflection.BaseType")] public extern Type BaseType { get; }
        #for Kind in Enum, Interface, Primitive, ValueType, Class, Abstract, Array, GenericType, ConstructedGenericType, GenericTypeDefinition
            [JsFunction("Reflection.Is$Kind")] public extern bool Is$Kind { get; }
        [JsFunction("Reflection.Namespace")] public extern string Namespace { get; }
        [JsFunction("Reflection.GetGenericArguments")] public extern Type[] GenericTypeArguments { get; }
        [JsFunction("Reflection.GetGenericArguments")] public extern Type[] GetGenericArguments();
        [JsFunction("Reflection.GetGenericTypeDefinition")] public extern Type GetGenericTypeDefinition();
        [JsFunction("Reflection.MakeGenericType")] public extern Type MakeGenericType(params Type[] typeArguments);
        [JsFunction("Reflection.GetElementType")] public extern Type GetElementType();
        [JsFunction("Reflection.GetArrayRank")] public extern int GetArrayRank();
        [JsFunction("Reflection.MakeArrayType")] public extern Type MakeArrayType(int rank = 1);
        [JsFunction("Reflection.GetInterfaces")] public extern Type[] GetInterfaces();
        [JsFunction("Reflection.GetInterface")] public extern Type GetInterface(string name);
        [JsFunction("Reflection.GetTypeCode")] public static extern TypeCode GetTypeCode(Type type);
        [JsFunction("Reflection.IsAssignableFrom")] public extern bool IsAssignableFrom(Type c);
        [JsFunction("Reflection.IsSubclassOf")] public extern bool IsSubclassOf(Type c);
        [JsFunction("Reflection.IsInstanceOfType")] public extern bool IsInstanceOfType(object o);
        [JsFunction("Reflection.GetMethod")] public extern MethodInfo GetMethod(string name);
        [JsFunction("Reflection.GetMethod"), JsArguments("name")] public extern MethodInfo GetMethod(string name, BindingFlags bindingAttr);
        [JsFunction("Reflection.GetMethods")] public extern MethodInfo[] GetMethods();
        [JsFunction("Reflection.GetMethods"), JsArguments] public extern MethodInfo[] GetMethods(BindingFlags bindingAttr);
        [JsFunction("Reflection.FullName")] public extern override string ToString();
        [JsOperator("===")] public extern bool Equals(Type o);
        [JsOperator("===")] public static extern bool operator ==(Type left, Type right);
        [JsOperator("!==")] public static extern bool operator !=(Type left, Type right);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern FieldInfo GetField(string name, BindingFlags bindingAttr = default);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern FieldInfo[] GetFields(BindingFlags bindingAttr = default);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern PropertyInfo GetProperty(string name, BindingFlags bindingAttr = default);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern PropertyInfo[] GetProperties(BindingFlags bindingAttr = default);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern object[] GetCustomAttributes(params object[] filter);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public static extern Type GetType(string typeName);
    }

    public enum TypeCode { Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, Decimal, DateTime, String = 18 }

    public static class Nullable
    {
        [JsFunction("Reflection.GetUnderlyingType")] public static extern Type GetUnderlyingType(Type nullableType);
    }

    public static class Activator
    {
        [JsArguments("typeof(T)")] public static extern T CreateInstance<T>();
        [JsName("CreateInstanceObject")] public static extern object CreateInstance(Type type);
        [JsName("CreateInstanceObject"), JsStateOnly("Of a generic class's constructors, it tells apart only those of one without bases or subclasses, by their number of arguments.")] public static extern object CreateInstance(Type type, params object[] args);
    }

    [JsType("unknown")]
    public abstract partial class Enum : ValueType, IComparable, IConvertible, IFormattable
    {
        public extern bool HasFlag(Enum flag);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("Enums.Equals")] public extern override bool Equals(object obj);
        [JsFunction("Enums.CompareTo")] public extern int CompareTo(object target);
        [JsFunction("Enums.GetNames")] public static extern string[] GetNames(Type enumType);
        [JsFunction("Enums.GetNames"), JsArguments("typeof(T)")] public static extern string[] GetNames<T>();
        [JsFunction("Enums.GetValues")] public static extern Array GetValues(Type enumType);
        [JsFunction("Enums.GetValues"), JsArguments("typeof(T)")] public static extern T[] GetValues<T>();
        [JsFunction("Enums.GetName")] public static extern string GetName(Type enumType, object value);
        [JsFunction("Enums.Format")] public static extern string Format(Type enumType, object value, string format);
        [JsFunction("Enums.IsDefined")] public static extern bool IsDefined(Type enumType, object value);
        [JsFunction("Enums.ParseObject")] public static extern object Parse(Type enumType, string value, bool ignoreCase = false);
        [JsFunction("Enums.Parse"), JsArguments("typeof(T)", "*")] public static extern T Parse<T>(string value, bool ignoreCase = false);
        [JsFunction("Enums.TryParse"), JsArguments("typeof(T)", "*")] public static extern bool TryParse<T>(string value, out T result);
        [JsFunction("Enums.TryParse"), JsArguments("typeof(T)", "value", "result", "ignoreCase")] public static extern bool TryParse<T>(string value, bool ignoreCase, out T result);
        [JsFunction("Enums.GetUnderlyingType")] public static extern Type GetUnderlyingType(Type enumType);
        [JsFunction("Enums.ToObject")] public static extern object ToObject(Type enumType, object value);
    }
}

namespace System.Reflection
{
    [Flags] public enum BindingFlags { Default = 0, DeclaredOnly = 2, Instance = 4, Static = 8, Public = 16, NonPublic = 32, FlattenHierarchy = 64 }

    public abstract class MethodInfo
    {
        public extern string Name { get; }
        public extern object Invoke(object obj, object[] parameters);
        [JsArguments("target")] public extern Delegate CreateDelegate(Type delegateType, object target = null);
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern Type ReturnType { get; }
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern object[] GetParameters();
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public extern object[] GetCustomAttributes(params object[] filter);
    }

    #for Name in FieldInfo, PropertyInfo, ConstructorInfo, MemberInfo, Assembly
        [JsUnsupported("JavaScript keeps no signatures or attributes. Use the member directly, or list it in a dictionary.")] public abstract class $Name { }
}
