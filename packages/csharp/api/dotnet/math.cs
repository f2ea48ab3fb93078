namespace System
{
    public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

    #for Class, T in (Math, double), (MathF, float)
        public static partial class $Class
        {
            #for Name, Function in (Sqrt, sqrt), (Floor, floor), (Ceiling, ceil), (Truncate, trunc), (Abs, abs)
                [JsFunction("Math.$Function", From = "global")] public static extern $T $Name($T x);
            #for Name, Function in (Cbrt, cbrt), (Sinh, sinh), (Cosh, cosh), (Tanh, tanh), (Asinh, asinh), (Acosh, acosh), (Atanh, atanh)
                [JsFunction("Math.$Function", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern $T $Name($T x);
            #for Name in Sin, Cos, Tan, Asin, Acos, Atan, Exp, Log, Log10, Log2
                [JsFunction("Numbers.$Name")] public static extern $T $Name($T x);
            #for Name in Pow, Atan2, IEEERemainder, CopySign
                [JsFunction("Numbers.$Name")] public static extern $T $Name($T x, $T y);
            [JsFunction("Math.min", From = "global")] public static extern $T Min($T x, $T y);
            [JsFunction("Math.max", From = "global")] public static extern $T Max($T x, $T y);
            [JsFunction("Numbers.Log")] public static extern $T Log($T x, $T newBase);
            [JsFunction("Numbers.Sign")] public static extern int Sign($T x);
        }

    public static partial class Math
    {
        [JsFunction("Math.PI", From = "global")] public const double PI = 3.141592653589793;
        [JsFunction("Math.E", From = "global")] public const double E = 2.718281828459045;
        [JsFunction("Numbers.Round")] public static extern double Round(double x);
        [JsFunction("Numbers.Round")] public static extern double Round(double x, int digits);
        [JsFunction("Numbers.Round"), JsArguments("x", "0", "mode")] public static extern double Round(double x, MidpointRounding mode);
        [JsFunction("Numbers.Round")] public static extern double Round(double x, int digits, MidpointRounding mode);
        [JsFunction("Numbers.AbsInt")] public static extern int Abs(int x);
        [JsFunction("Numbers.Sign")] public static extern int Sign(int x);
        [JsFunction("Math.abs", From = "global")] public static extern float Abs(float x);
        [JsFunction("Numbers.Sign")] public static extern int Sign(float x);
        [JsFunction("Decimal.Abs")] public static extern decimal Abs(decimal x);
        [JsFunction("Decimal.Sign")] public static extern int Sign(decimal x);
        #for T in byte, short, int, uint, float
            [JsFunction("Math.min", From = "global")] public static extern $T Min($T x, $T y);
            [JsFunction("Math.max", From = "global")] public static extern $T Max($T x, $T y);
        [JsFunction("Decimal.Min")] public static extern decimal Min(decimal x, decimal y);
        [JsFunction("Decimal.Max")] public static extern decimal Max(decimal x, decimal y);
        [JsFunction("Numbers.AbsLong")] public static extern long Abs(long x);
        [JsFunction("Numbers.Sign")] public static extern int Sign(long x);
        [JsFunction("Numbers.MinLong")] public static extern long Min(long x, long y);
        [JsFunction("Numbers.MaxLong")] public static extern long Max(long x, long y);
        [JsFunction("Numbers.MinLong")] public static extern ulong Min(ulong x, ulong y);
        [JsFunction("Numbers.MaxLong")] public static extern ulong Max(ulong x, ulong y);
        #for T in byte, short, ulong, int, uint, long, float, double
            [JsFunction("Numbers.Clamp")] public static extern $T Clamp($T value, $T min, $T max);
        [JsFunction("Decimal.Clamp")] public static extern decimal Clamp(decimal value, decimal min, decimal max);
        [JsFunction("Decimal.Round")] public static extern decimal Round(decimal x);
        [JsFunction("Decimal.Round")] public static extern decimal Round(decimal x, int digits);
        [JsFunction("Decimal.Round"), JsArguments("x", "0", "mode")] public static extern decimal Round(decimal x, MidpointRounding mode);
        [JsFunction("Decimal.Round")] public static extern decimal Round(decimal x, int digits, MidpointRounding mode);
        [JsFunction("Decimal.Floor")] public static extern decimal Floor(decimal x);
        [JsFunction("Decimal.Ceiling")] public static extern decimal Ceiling(decimal x);
        [JsFunction("Decimal.Truncate")] public static extern decimal Truncate(decimal x);
        [JsFunction("Numbers.DivRem")] public static extern int DivRem(int a, int b, out int result);
        [JsFunction("Numbers.DivRemLong")] public static extern long DivRem(long a, long b, out long result);
        [JsFunction("Numbers.BigMul")] public static extern long BigMul(int a, int b);
    }

    public static partial class MathF
    {
        [JsFunction("Numbers.PIFloat")] public const float PI = 3.1415927f;
        [JsFunction("Numbers.EFloat")] public const float E = 2.7182817f;
        [JsFunction("Numbers.Round")] public static extern float Round(float x);
        [JsFunction("Numbers.RoundFloat")] public static extern float Round(float x, int digits);
        [JsFunction("Numbers.Round"), JsArguments("x", "0", "mode")] public static extern float Round(float x, MidpointRounding mode);
        [JsFunction("Numbers.RoundFloat")] public static extern float Round(float x, int digits, MidpointRounding mode);
    }

    [JsName("SystemRandom")]
    public class Random
    {
        public extern Random();
        public extern Random(int Seed);
        public extern virtual int Next();
        public extern virtual int Next(int maxValue);
        public extern virtual int Next(int minValue, int maxValue);
        public extern virtual double NextDouble();
        public extern virtual void NextBytes(byte[] buffer);
        protected extern virtual double Sample();
    }

    public static class HashCode
    {
        public static extern int Combine(params object[] values);
    }

    public static class Convert
    {
        #for Name, T in (SByte, sbyte), (Byte, byte), (Int16, short), (UInt16, ushort), (Int32, int), (UInt32, uint), (Int64, long), (UInt64, ulong)
            #for Source in object, int, long, ulong
                public static extern $T To$Name($Source value);
            [JsArguments("value")] public static extern $T To$Name(object value, IFormatProvider provider);
            public static extern $T To$Name(double value);
            public static extern $T To$Name(string value, int fromBase);
        [JsName("ToDouble")] public static extern float ToSingle(object value);
        [JsName("ToDouble")] public static extern float ToSingle(double value);
        [JsName("ToDouble"), JsArguments("value")] public static extern float ToSingle(object value, IFormatProvider provider);
        [JsName("ToDouble")] public static extern double ToDouble(object value);
        [JsName("ToDouble")] public static extern double ToDouble(double value);
        [JsName("ToDouble"), JsArguments("value")] public static extern double ToDouble(object value, IFormatProvider provider);
        [JsFunction("Decimal.fromObject")] public static extern decimal ToDecimal(object value);
        [JsFunction("Decimal.from")] public static extern decimal ToDecimal(long value);
        [JsFunction("Decimal.from")] public static extern decimal ToDecimal(ulong value);
        [JsFunction("Decimal.fromFloat")] public static extern decimal ToDecimal(float value);
        [JsFunction("Decimal.fromDouble")] public static extern decimal ToDecimal(double value);
        [JsFunction("Decimal.fromObject"), JsArguments("value")] public static extern decimal ToDecimal(object value, IFormatProvider provider);
        [JsFunction("DateTime.fromObject")] public static extern DateTime ToDateTime(object value);
        [JsFunction("DateTime.fromObject"), JsArguments("value")] public static extern DateTime ToDateTime(object value, IFormatProvider provider);
        [JsArguments("value")] public static extern bool ToBoolean(object value, IFormatProvider provider);
        public static extern bool ToBoolean(object value);
        public static extern char ToChar(object value);
        public static extern string ToString([JsText] object value);
        [JsArguments("value")] public static extern string ToString([JsText] object value, IFormatProvider provider);
        [JsIdentity] public static extern string ToString(string value);
        public static extern string ToString(byte value, int toBase);
        [JsArguments("value", "toBase", "16")] public static extern string ToString(short value, int toBase);
        public static extern string ToString(int value, int toBase);
        public static extern string ToString(long value, int toBase);
        public static extern object ChangeType(object value, Type conversionType);
        [JsArguments("value", "conversionType")] public static extern object ChangeType(object value, Type conversionType, IFormatProvider provider);
        public static extern string ToBase64String(byte[] inArray);
        public static extern string ToBase64String(byte[] inArray, int offset, int length);
        public static extern byte[] FromBase64String(string s);
    }
}
