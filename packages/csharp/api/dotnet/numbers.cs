using System.Globalization;

namespace System
{
    public partial struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible
    {
        public const string TrueString = "True", FalseString = "False";
        [JsFunction("compare")] public extern int CompareTo(bool value);
        [JsOperator("===")] public extern bool Equals(bool other);
        public extern override string ToString();
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("Booleans.Parse")] public static extern bool Parse(string value);
        [JsFunction("Booleans.TryParse")] public static extern bool TryParse(string value, out bool result);
    }

    #for Name, T in
        (SByte, sbyte), (Byte, byte), (Int16, short), (UInt16, ushort), (Int32, int), (UInt32, uint), (Int64, long), (UInt64, ulong),
        (Single, float), (Double, double), (Decimal, decimal)
        public partial struct $Name : IComparable, IComparable<$T>, IEquatable<$T>, IConvertible, IFormattable
        {
            public extern override string ToString();
            public extern string ToString(string format);
            [JsFunction("$Name.Parse")] public static extern $T Parse(string s);
            [JsFunction("$Name.Parse")] public static extern $T Parse(string s, NumberStyles style);
            [JsFunction("$Name.Parse"), JsArguments("s")] public static extern $T Parse(string s, IFormatProvider provider);
            [JsFunction("$Name.Parse"), JsArguments("s", "style")] public static extern $T Parse(string s, NumberStyles style, IFormatProvider provider);
            [JsFunction("$Name.TryParse")] public static extern bool TryParse(string s, out $T result);
            [JsFunction("$Name.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out $T result);
        }

    #for Name, T, Comparison, Formatter in
        (SByte, sbyte, JsOperator("-"), formatValue),
        (Byte, byte, JsOperator("-"), formatValue),
        (Int16, short, JsOperator("-"), formatValue),
        (UInt16, ushort, JsOperator("-"), formatValue),
        (Int32, int, JsFunction("compare"), formatValue),
        (UInt32, uint, JsFunction("compare"), formatValue),
        (Int64, long, JsFunction("compare"), formatValue),
        (UInt64, ulong, JsFunction("compare"), formatValue),
        (Single, float, JsFunction("compare"), formatFloat),
        (Double, double, JsFunction("compare"), formatDouble)
        public partial struct $Name
        {
            [$Comparison] public extern int CompareTo($T value);
            [JsFunction("areEqual")] public extern bool Equals($T other);
            [JsFunction("$Formatter"), JsArguments] public extern string ToString(IFormatProvider provider);
            [JsFunction("$Formatter"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        }

    public partial struct SByte { public const sbyte MinValue = -128, MaxValue = 127; }
    public partial struct Byte { public const byte MinValue = 0, MaxValue = 255; }
    public partial struct Int16 { public const short MinValue = -32768, MaxValue = 32767; }
    public partial struct UInt16 { public const ushort MinValue = 0, MaxValue = 65535; }
    public partial struct UInt32 { public const uint MinValue = 0, MaxValue = 4294967295; }
    public partial struct Int64 { public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807; }
    public partial struct UInt64 { public const ulong MinValue = 0, MaxValue = 18446744073709551615; }
    public partial struct Double { public const double MinValue = -1.7976931348623157E+308, MaxValue = 1.7976931348623157E+308; }

    #for Name, T, Min, Max in (Int32, int, -2147483648, 2147483647), (Single, float, -3.4028234663852886E+38f, 3.4028234663852886E+38f)
        public partial struct $Name
        {
            [JsFunction("$Name.MinValue")] public const $T MinValue = $Min;
            [JsFunction("$Name.MaxValue")] public const $T MaxValue = $Max;
        }

    #for Name, T, Zero, Epsilon in (Single, float, 0f, 1.401298464324817E-45f), (Double, double, 0d, 5E-324)
        public partial struct $Name
        {
            public const $T Epsilon = $Epsilon;
            public const $T NaN = $Zero / $Zero, PositiveInfinity = 1 / $Zero, NegativeInfinity = -1 / $Zero;
            [JsFunction("Number.isNaN", From = "global")] public static extern bool IsNaN($T value);
            [JsFunction("Number.isFinite", From = "global")] public static extern bool IsFinite($T value);
            #for Test in IsInfinity, IsPositiveInfinity, IsNegativeInfinity, IsNegative
                [JsFunction("Numbers.$Test")] public static extern bool $Test($T value);
        }

    public partial struct Decimal
    {
        public const decimal MinValue = -79228162514264337593543950335m, MaxValue = 79228162514264337593543950335m;
        public const decimal Zero = 0m, One = 1m, MinusOne = -1m;
        [JsFunction("Decimal.from")] public extern Decimal(int value);
        [JsFunction("Decimal.from")] public extern Decimal(long value);
        [JsFunction("Decimal.from")] public extern Decimal(ulong value);
        [JsFunction("Decimal.fromFloat")] public extern Decimal(float value);
        [JsFunction("Decimal.fromDouble")] public extern Decimal(double value);
        [JsFunction("Decimal.fromBits")] public extern Decimal(int[] bits);
        [JsFunction("Decimal.fromParts")] public extern Decimal(int lo, int mid, int hi, bool isNegative, byte scale);
        [JsMethod("CompareTo")] public extern int CompareTo(decimal value);
        [JsMethod("equals")] public extern bool Equals(decimal other);
        [JsMethod("ToString"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsMethod("ToString"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsMethod("CompareTo")] public static extern int Compare(decimal d1, decimal d2);
        [JsMethod("equals")] public static extern bool Equals(decimal d1, decimal d2);
        #for Name, Method in (Add, add), (Subtract, sub), (Multiply, mul), (Divide, div), (Remainder, mod)
            [JsMethod("$Method")] public static extern decimal $Name(decimal d1, decimal d2);
        [JsMethod("neg")] public static extern decimal Negate(decimal d);
        [JsFunction("Decimal.Round")] public static extern decimal Round(decimal d, int decimals = 0);
        [JsFunction("Decimal.Round"), JsArguments("d", "0", "mode")] public static extern decimal Round(decimal d, MidpointRounding mode);
        [JsFunction("Decimal.Round")] public static extern decimal Round(decimal d, int decimals, MidpointRounding mode);
        [JsFunction("Decimal.Floor")] public static extern decimal Floor(decimal d);
        [JsFunction("Decimal.Ceiling")] public static extern decimal Ceiling(decimal d);
        [JsFunction("Decimal.Truncate")] public static extern decimal Truncate(decimal d);
        [JsFunction("Decimal.GetBits")] public static extern int[] GetBits(decimal d);
        [JsMethod("toDouble")] public static extern double ToDouble(decimal d);
        [JsMethod("toDouble")] public static extern float ToSingle(decimal d);
        [JsFunction("Decimal.ToInt32")] public static extern int ToInt32(decimal d);
        [JsFunction("Decimal.ToInt64")] public static extern long ToInt64(decimal d);
    }
}

namespace System.Globalization
{
    [Flags]
    public enum NumberStyles
    {
        None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowLeadingSign = 4, AllowTrailingSign = 8,
        AllowParentheses = 16, AllowDecimalPoint = 32, AllowThousands = 64, AllowExponent = 128, AllowCurrencySymbol = 256,
        AllowHexSpecifier = 512, Integer = 7, HexNumber = 515, Number = 111, Float = 167, Currency = 383, Any = 511,
    }

    public class CultureInfo : IFormatProvider
    {
        [JsArguments, JsStateOnly("Every culture is the invariant one.")] public extern CultureInfo(string name);
        public static extern CultureInfo InvariantCulture { get; }
        [JsName("InvariantCulture")] public static extern CultureInfo CurrentCulture { get; }
        [JsName("InvariantCulture")] public static extern CultureInfo CurrentUICulture { get; }
        [JsOperator("new"), JsArguments, JsStateOnly("Every culture is the invariant one.")] public static extern CultureInfo GetCultureInfo(string name);
        [JsOperator("new"), JsArguments, JsStateOnly("Every culture is the invariant one.")] public static extern CultureInfo CreateSpecificCulture(string name);
        public extern string Name { get; }
        public extern NumberFormatInfo NumberFormat { get; }
        public extern TextInfo TextInfo { get; }
    }

    [JsName("CultureInfo")]
    public class NumberFormatInfo : IFormatProvider
    {
        [JsName("InvariantCulture")] public static extern NumberFormatInfo InvariantInfo { get; }
        [JsName("InvariantCulture")] public static extern NumberFormatInfo CurrentInfo { get; }
    }

    [JsName("CultureInfo")]
    public class TextInfo
    {
        public extern string ToTitleCase(string str);
    }
}
