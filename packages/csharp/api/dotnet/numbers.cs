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

    public partial struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IConvertible, IFormattable
    {
        public const sbyte MinValue = -128, MaxValue = 127;
        [JsOperator("-")] public extern int CompareTo(sbyte value);
        [JsFunction("areEqual")] public extern bool Equals(sbyte other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("SByte.Parse")] public static extern sbyte Parse(string s);
        [JsFunction("SByte.Parse")] public static extern sbyte Parse(string s, NumberStyles style);
        [JsFunction("SByte.Parse"), JsArguments("s")] public static extern sbyte Parse(string s, IFormatProvider provider);
        [JsFunction("SByte.Parse"), JsArguments("s", "style")] public static extern sbyte Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("SByte.TryParse")] public static extern bool TryParse(string s, out sbyte result);
        [JsFunction("SByte.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result);
    }

    public partial struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IConvertible, IFormattable
    {
        public const byte MinValue = 0, MaxValue = 255;
        [JsOperator("-")] public extern int CompareTo(byte value);
        [JsFunction("areEqual")] public extern bool Equals(byte other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Byte.Parse")] public static extern byte Parse(string s);
        [JsFunction("Byte.Parse")] public static extern byte Parse(string s, NumberStyles style);
        [JsFunction("Byte.Parse"), JsArguments("s")] public static extern byte Parse(string s, IFormatProvider provider);
        [JsFunction("Byte.Parse"), JsArguments("s", "style")] public static extern byte Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Byte.TryParse")] public static extern bool TryParse(string s, out byte result);
        [JsFunction("Byte.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result);
    }

    public partial struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IConvertible, IFormattable
    {
        public const short MinValue = -32768, MaxValue = 32767;
        [JsOperator("-")] public extern int CompareTo(short value);
        [JsFunction("areEqual")] public extern bool Equals(short other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Int16.Parse")] public static extern short Parse(string s);
        [JsFunction("Int16.Parse")] public static extern short Parse(string s, NumberStyles style);
        [JsFunction("Int16.Parse"), JsArguments("s")] public static extern short Parse(string s, IFormatProvider provider);
        [JsFunction("Int16.Parse"), JsArguments("s", "style")] public static extern short Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Int16.TryParse")] public static extern bool TryParse(string s, out short result);
        [JsFunction("Int16.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result);
    }

    public partial struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IConvertible, IFormattable
    {
        public const ushort MinValue = 0, MaxValue = 65535;
        [JsOperator("-")] public extern int CompareTo(ushort value);
        [JsFunction("areEqual")] public extern bool Equals(ushort other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("UInt16.Parse")] public static extern ushort Parse(string s);
        [JsFunction("UInt16.Parse")] public static extern ushort Parse(string s, NumberStyles style);
        [JsFunction("UInt16.Parse"), JsArguments("s")] public static extern ushort Parse(string s, IFormatProvider provider);
        [JsFunction("UInt16.Parse"), JsArguments("s", "style")] public static extern ushort Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("UInt16.TryParse")] public static extern bool TryParse(string s, out ushort result);
        [JsFunction("UInt16.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ushort result);
    }

    public partial struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IConvertible, IFormattable
    {
        [JsFunction("Int32.MinValue")] public const int MinValue = -2147483648;
        [JsFunction("Int32.MaxValue")] public const int MaxValue = 2147483647;
        [JsFunction("compare")] public extern int CompareTo(int value);
        [JsFunction("areEqual")] public extern bool Equals(int other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Int32.Parse")] public static extern int Parse(string s);
        [JsFunction("Int32.Parse")] public static extern int Parse(string s, NumberStyles style);
        [JsFunction("Int32.Parse"), JsArguments("s")] public static extern int Parse(string s, IFormatProvider provider);
        [JsFunction("Int32.Parse"), JsArguments("s", "style")] public static extern int Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Int32.TryParse")] public static extern bool TryParse(string s, out int result);
        [JsFunction("Int32.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result);
    }

    public partial struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IConvertible, IFormattable
    {
        public const uint MinValue = 0, MaxValue = 4294967295;
        [JsFunction("compare")] public extern int CompareTo(uint value);
        [JsFunction("areEqual")] public extern bool Equals(uint other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("UInt32.Parse")] public static extern uint Parse(string s);
        [JsFunction("UInt32.Parse")] public static extern uint Parse(string s, NumberStyles style);
        [JsFunction("UInt32.Parse"), JsArguments("s")] public static extern uint Parse(string s, IFormatProvider provider);
        [JsFunction("UInt32.Parse"), JsArguments("s", "style")] public static extern uint Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("UInt32.TryParse")] public static extern bool TryParse(string s, out uint result);
        [JsFunction("UInt32.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result);
    }

    public partial struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IConvertible, IFormattable
    {
        public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;
        [JsFunction("compare")] public extern int CompareTo(long value);
        [JsFunction("areEqual")] public extern bool Equals(long other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Int64.Parse")] public static extern long Parse(string s);
        [JsFunction("Int64.Parse")] public static extern long Parse(string s, NumberStyles style);
        [JsFunction("Int64.Parse"), JsArguments("s")] public static extern long Parse(string s, IFormatProvider provider);
        [JsFunction("Int64.Parse"), JsArguments("s", "style")] public static extern long Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Int64.TryParse")] public static extern bool TryParse(string s, out long result);
        [JsFunction("Int64.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result);
    }

    public partial struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IConvertible, IFormattable
    {
        public const ulong MinValue = 0, MaxValue = 18446744073709551615;
        [JsFunction("compare")] public extern int CompareTo(ulong value);
        [JsFunction("areEqual")] public extern bool Equals(ulong other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatValue"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("UInt64.Parse")] public static extern ulong Parse(string s);
        [JsFunction("UInt64.Parse")] public static extern ulong Parse(string s, NumberStyles style);
        [JsFunction("UInt64.Parse"), JsArguments("s")] public static extern ulong Parse(string s, IFormatProvider provider);
        [JsFunction("UInt64.Parse"), JsArguments("s", "style")] public static extern ulong Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("UInt64.TryParse")] public static extern bool TryParse(string s, out ulong result);
        [JsFunction("UInt64.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ulong result);
    }

    public partial struct Single : IComparable, IComparable<float>, IEquatable<float>, IConvertible, IFormattable
    {
        [JsFunction("Single.MinValue")] public const float MinValue = -3.4028234663852886E+38f;
        [JsFunction("Single.MaxValue")] public const float MaxValue = 3.4028234663852886E+38f;
        [JsFunction("compare")] public extern int CompareTo(float value);
        [JsFunction("areEqual")] public extern bool Equals(float other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatFloat"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatFloat"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Single.Parse")] public static extern float Parse(string s);
        [JsFunction("Single.Parse")] public static extern float Parse(string s, NumberStyles style);
        [JsFunction("Single.Parse"), JsArguments("s")] public static extern float Parse(string s, IFormatProvider provider);
        [JsFunction("Single.Parse"), JsArguments("s", "style")] public static extern float Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Single.TryParse")] public static extern bool TryParse(string s, out float result);
        [JsFunction("Single.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result);
        public const float Epsilon = 1.401298464324817E-45f;
        public const float NaN = 0f / 0f, PositiveInfinity = 1f / 0f, NegativeInfinity = -1f / 0f;
        [JsFunction("Number.isNaN", From = "global")] public static extern bool IsNaN(float value);
        [JsFunction("Number.isFinite", From = "global")] public static extern bool IsFinite(float value);
        [JsFunction("Numbers.IsInfinity")] public static extern bool IsInfinity(float value);
        [JsFunction("Numbers.IsPositiveInfinity")] public static extern bool IsPositiveInfinity(float value);
        [JsFunction("Numbers.IsNegativeInfinity")] public static extern bool IsNegativeInfinity(float value);
        [JsFunction("Numbers.IsNegative")] public static extern bool IsNegative(float value);
    }

    public partial struct Double : IComparable, IComparable<double>, IEquatable<double>, IConvertible, IFormattable
    {
        public const double MinValue = -1.7976931348623157E+308, MaxValue = 1.7976931348623157E+308;
        [JsFunction("compare")] public extern int CompareTo(double value);
        [JsFunction("areEqual")] public extern bool Equals(double other);
        public extern override string ToString();
        public extern string ToString(string format);
        [JsFunction("formatDouble"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("formatDouble"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Double.Parse")] public static extern double Parse(string s);
        [JsFunction("Double.Parse")] public static extern double Parse(string s, NumberStyles style);
        [JsFunction("Double.Parse"), JsArguments("s")] public static extern double Parse(string s, IFormatProvider provider);
        [JsFunction("Double.Parse"), JsArguments("s", "style")] public static extern double Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Double.TryParse")] public static extern bool TryParse(string s, out double result);
        [JsFunction("Double.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result);
        public const double Epsilon = 5E-324;
        public const double NaN = 0d / 0d, PositiveInfinity = 1d / 0d, NegativeInfinity = -1d / 0d;
        [JsFunction("Number.isNaN", From = "global")] public static extern bool IsNaN(double value);
        [JsFunction("Number.isFinite", From = "global")] public static extern bool IsFinite(double value);
        [JsFunction("Numbers.IsInfinity")] public static extern bool IsInfinity(double value);
        [JsFunction("Numbers.IsPositiveInfinity")] public static extern bool IsPositiveInfinity(double value);
        [JsFunction("Numbers.IsNegativeInfinity")] public static extern bool IsNegativeInfinity(double value);
        [JsFunction("Numbers.IsNegative")] public static extern bool IsNegative(double value);
    }

    public partial struct Decimal : IComparable, IComparable<decimal>, IEquatable<decimal>, IConvertible, IFormattable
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
        public extern override string ToString();
        public extern string ToString(string format);
        [JsMethod("ToString"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsMethod("ToString"), JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsFunction("Decimal.Parse")] public static extern decimal Parse(string s);
        [JsFunction("Decimal.Parse")] public static extern decimal Parse(string s, NumberStyles style);
        [JsFunction("Decimal.Parse"), JsArguments("s")] public static extern decimal Parse(string s, IFormatProvider provider);
        [JsFunction("Decimal.Parse"), JsArguments("s", "style")] public static extern decimal Parse(string s, NumberStyles style, IFormatProvider provider);
        [JsFunction("Decimal.TryParse")] public static extern bool TryParse(string s, out decimal result);
        [JsFunction("Decimal.TryParse"), JsArguments("s", "result", "style")] public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result);
        [JsMethod("CompareTo")] public static extern int Compare(decimal d1, decimal d2);
        [JsMethod("equals")] public static extern bool Equals(decimal d1, decimal d2);
        [JsMethod("add")] public static extern decimal Add(decimal d1, decimal d2);
        [JsMethod("sub")] public static extern decimal Subtract(decimal d1, decimal d2);
        [JsMethod("mul")] public static extern decimal Multiply(decimal d1, decimal d2);
        [JsMethod("div")] public static extern decimal Divide(decimal d1, decimal d2);
        [JsMethod("mod")] public static extern decimal Remainder(decimal d1, decimal d2);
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
