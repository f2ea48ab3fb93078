namespace System
{
    public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

    public static class Math
    {
        [JsFunction("Math.PI", From = "global")] public const double PI = 3.141592653589793;
        [JsFunction("Math.E", From = "global")] public const double E = 2.718281828459045;
        [JsFunction("Math.sqrt", From = "global")] public static extern double Sqrt(double x);
        [JsFunction("Math.cbrt", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Cbrt(double x);
        [JsFunction("Numbers.Sin")] public static extern double Sin(double x);
        [JsFunction("Numbers.Cos")] public static extern double Cos(double x);
        [JsFunction("Numbers.Tan")] public static extern double Tan(double x);
        [JsFunction("Numbers.Asin")] public static extern double Asin(double x);
        [JsFunction("Numbers.Acos")] public static extern double Acos(double x);
        [JsFunction("Numbers.Atan")] public static extern double Atan(double x);
        [JsFunction("Math.sinh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Sinh(double x);
        [JsFunction("Math.cosh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Cosh(double x);
        [JsFunction("Math.tanh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Tanh(double x);
        [JsFunction("Math.asinh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Asinh(double x);
        [JsFunction("Math.acosh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Acosh(double x);
        [JsFunction("Math.atanh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern double Atanh(double x);
        [JsFunction("Numbers.Exp")] public static extern double Exp(double x);
        [JsFunction("Numbers.Log")] public static extern double Log(double x);
        [JsFunction("Numbers.Log10")] public static extern double Log10(double x);
        [JsFunction("Numbers.Log2")] public static extern double Log2(double x);
        [JsFunction("Math.floor", From = "global")] public static extern double Floor(double x);
        [JsFunction("Math.ceil", From = "global")] public static extern double Ceiling(double x);
        [JsFunction("Math.trunc", From = "global")] public static extern double Truncate(double x);
        [JsFunction("Math.abs", From = "global")] public static extern double Abs(double x);
        [JsFunction("Numbers.Pow")] public static extern double Pow(double x, double y);
        [JsFunction("Numbers.Atan2")] public static extern double Atan2(double x, double y);
        [JsFunction("Math.min", From = "global")] public static extern double Min(double x, double y);
        [JsFunction("Math.max", From = "global")] public static extern double Max(double x, double y);
        [JsFunction("Numbers.Log")] public static extern double Log(double x, double newBase);
        [JsFunction("Numbers.IEEERemainder")] public static extern double IEEERemainder(double x, double y);
        [JsFunction("Numbers.CopySign")] public static extern double CopySign(double x, double y);
        [JsFunction("Numbers.Sign")] public static extern int Sign(double x);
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
        [JsFunction("Math.min", From = "global")] public static extern byte Min(byte x, byte y);
        [JsFunction("Math.max", From = "global")] public static extern byte Max(byte x, byte y);
        [JsFunction("Math.min", From = "global")] public static extern short Min(short x, short y);
        [JsFunction("Math.max", From = "global")] public static extern short Max(short x, short y);
        [JsFunction("Math.min", From = "global")] public static extern int Min(int x, int y);
        [JsFunction("Math.max", From = "global")] public static extern int Max(int x, int y);
        [JsFunction("Math.min", From = "global")] public static extern uint Min(uint x, uint y);
        [JsFunction("Math.max", From = "global")] public static extern uint Max(uint x, uint y);
        [JsFunction("Math.min", From = "global")] public static extern float Min(float x, float y);
        [JsFunction("Math.max", From = "global")] public static extern float Max(float x, float y);
        [JsFunction("Decimal.Min")] public static extern decimal Min(decimal x, decimal y);
        [JsFunction("Decimal.Max")] public static extern decimal Max(decimal x, decimal y);
        [JsFunction("Numbers.AbsLong")] public static extern long Abs(long x);
        [JsFunction("Numbers.Sign")] public static extern int Sign(long x);
        [JsFunction("Numbers.MinLong")] public static extern long Min(long x, long y);
        [JsFunction("Numbers.MaxLong")] public static extern long Max(long x, long y);
        [JsFunction("Numbers.MinLong")] public static extern ulong Min(ulong x, ulong y);
        [JsFunction("Numbers.MaxLong")] public static extern ulong Max(ulong x, ulong y);
        [JsFunction("Numbers.Clamp")] public static extern byte Clamp(byte value, byte min, byte max);
        [JsFunction("Numbers.Clamp")] public static extern short Clamp(short value, short min, short max);
        [JsFunction("Numbers.Clamp")] public static extern ulong Clamp(ulong value, ulong min, ulong max);
        [JsFunction("Numbers.Clamp")] public static extern int Clamp(int value, int min, int max);
        [JsFunction("Numbers.Clamp")] public static extern uint Clamp(uint value, uint min, uint max);
        [JsFunction("Numbers.Clamp")] public static extern long Clamp(long value, long min, long max);
        [JsFunction("Numbers.Clamp")] public static extern float Clamp(float value, float min, float max);
        [JsFunction("Numbers.Clamp")] public static extern double Clamp(double value, double min, double max);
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

    public static class MathF
    {
        [JsFunction("Numbers.PIFloat")] public const float PI = 3.1415927f;
        [JsFunction("Numbers.EFloat")] public const float E = 2.7182817f;
        [JsFunction("Math.sqrt", From = "global")] public static extern float Sqrt(float x);
        [JsFunction("Math.cbrt", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Cbrt(float x);
        [JsFunction("Numbers.Sin")] public static extern float Sin(float x);
        [JsFunction("Numbers.Cos")] public static extern float Cos(float x);
        [JsFunction("Numbers.Tan")] public static extern float Tan(float x);
        [JsFunction("Numbers.Asin")] public static extern float Asin(float x);
        [JsFunction("Numbers.Acos")] public static extern float Acos(float x);
        [JsFunction("Numbers.Atan")] public static extern float Atan(float x);
        [JsFunction("Math.sinh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Sinh(float x);
        [JsFunction("Math.cosh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Cosh(float x);
        [JsFunction("Math.tanh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Tanh(float x);
        [JsFunction("Math.asinh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Asinh(float x);
        [JsFunction("Math.acosh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Acosh(float x);
        [JsFunction("Math.atanh", From = "global"), JsStateOnly("Its last digit may differ between JavaScript engines.")] public static extern float Atanh(float x);
        [JsFunction("Numbers.Exp")] public static extern float Exp(float x);
        [JsFunction("Numbers.Log")] public static extern float Log(float x);
        [JsFunction("Numbers.Log10")] public static extern float Log10(float x);
        [JsFunction("Numbers.Log2")] public static extern float Log2(float x);
        [JsFunction("Math.floor", From = "global")] public static extern float Floor(float x);
        [JsFunction("Math.ceil", From = "global")] public static extern float Ceiling(float x);
        [JsFunction("Math.trunc", From = "global")] public static extern float Truncate(float x);
        [JsFunction("Math.abs", From = "global")] public static extern float Abs(float x);
        [JsFunction("Numbers.Pow")] public static extern float Pow(float x, float y);
        [JsFunction("Numbers.Atan2")] public static extern float Atan2(float x, float y);
        [JsFunction("Math.min", From = "global")] public static extern float Min(float x, float y);
        [JsFunction("Math.max", From = "global")] public static extern float Max(float x, float y);
        [JsFunction("Numbers.Log")] public static extern float Log(float x, float newBase);
        [JsFunction("Numbers.IEEERemainder")] public static extern float IEEERemainder(float x, float y);
        [JsFunction("Numbers.CopySign")] public static extern float CopySign(float x, float y);
        [JsFunction("Numbers.Sign")] public static extern int Sign(float x);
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
        public static extern sbyte ToSByte(object value);
        public static extern sbyte ToSByte(int value);
        public static extern sbyte ToSByte(long value);
        public static extern sbyte ToSByte(ulong value);
        [JsArguments("value")] public static extern sbyte ToSByte(object value, IFormatProvider provider);
        public static extern sbyte ToSByte(double value);
        public static extern sbyte ToSByte(string value, int fromBase);
        public static extern byte ToByte(object value);
        public static extern byte ToByte(int value);
        public static extern byte ToByte(long value);
        public static extern byte ToByte(ulong value);
        [JsArguments("value")] public static extern byte ToByte(object value, IFormatProvider provider);
        public static extern byte ToByte(double value);
        public static extern byte ToByte(string value, int fromBase);
        public static extern short ToInt16(object value);
        public static extern short ToInt16(int value);
        public static extern short ToInt16(long value);
        public static extern short ToInt16(ulong value);
        [JsArguments("value")] public static extern short ToInt16(object value, IFormatProvider provider);
        public static extern short ToInt16(double value);
        public static extern short ToInt16(string value, int fromBase);
        public static extern ushort ToUInt16(object value);
        public static extern ushort ToUInt16(int value);
        public static extern ushort ToUInt16(long value);
        public static extern ushort ToUInt16(ulong value);
        [JsArguments("value")] public static extern ushort ToUInt16(object value, IFormatProvider provider);
        public static extern ushort ToUInt16(double value);
        public static extern ushort ToUInt16(string value, int fromBase);
        public static extern int ToInt32(object value);
        public static extern int ToInt32(int value);
        public static extern int ToInt32(long value);
        public static extern int ToInt32(ulong value);
        [JsArguments("value")] public static extern int ToInt32(object value, IFormatProvider provider);
        public static extern int ToInt32(double value);
        public static extern int ToInt32(string value, int fromBase);
        public static extern uint ToUInt32(object value);
        public static extern uint ToUInt32(int value);
        public static extern uint ToUInt32(long value);
        public static extern uint ToUInt32(ulong value);
        [JsArguments("value")] public static extern uint ToUInt32(object value, IFormatProvider provider);
        public static extern uint ToUInt32(double value);
        public static extern uint ToUInt32(string value, int fromBase);
        public static extern long ToInt64(object value);
        public static extern long ToInt64(int value);
        public static extern long ToInt64(long value);
        public static extern long ToInt64(ulong value);
        [JsArguments("value")] public static extern long ToInt64(object value, IFormatProvider provider);
        public static extern long ToInt64(double value);
        public static extern long ToInt64(string value, int fromBase);
        public static extern ulong ToUInt64(object value);
        public static extern ulong ToUInt64(int value);
        public static extern ulong ToUInt64(long value);
        public static extern ulong ToUInt64(ulong value);
        [JsArguments("value")] public static extern ulong ToUInt64(object value, IFormatProvider provider);
        public static extern ulong ToUInt64(double value);
        public static extern ulong ToUInt64(string value, int fromBase);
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
