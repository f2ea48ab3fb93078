namespace System
{
    #for T in TimeSpan, DateTime, DateTimeOffset
        public partial struct $T
        {
            public static readonly $T MinValue;
            public static readonly $T MaxValue;
            public extern long Ticks { get; }
            [JsName("ToString")] public extern override string ToString();
            public extern string ToString(string format);
            [JsName("Equals")] public extern bool Equals($T other);
            [JsMethod("Equals")] public static extern bool operator ==($T a, $T b);
            [JsMethod("Equals")] public static extern bool operator !=($T a, $T b);
            #for Operator in <, <=, >, >=
                public static extern bool operator $Operator($T a, $T b);
        }

    public readonly partial struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>
    {
        public const long TicksPerMillisecond = 10000, TicksPerSecond = 10000000, TicksPerMinute = 600000000, TicksPerHour = 36000000000, TicksPerDay = 864000000000;
        [JsName("FromTicks")] public extern TimeSpan(long ticks);
        public extern TimeSpan(int hours, int minutes, int seconds);
        public extern TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds = 0);
        public static readonly TimeSpan Zero;
        public static extern TimeSpan FromTicks(long value);
        public static extern TimeSpan Parse(string s);
        [JsArguments("input")] public static extern TimeSpan Parse(string input, IFormatProvider formatProvider);
        public static extern bool TryParse(string s, out TimeSpan result);
        [JsArguments("input", "result")] public static extern bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result);
        [JsArguments("input", "format")] public static extern TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider);
        #for Unit in Days, Hours, Minutes, Seconds, Milliseconds
            public extern int $Unit { get; }
            public extern double Total$Unit { get; }
            public static extern TimeSpan From$Unit(double value);
        [JsName("add")] public extern TimeSpan Add(TimeSpan ts);
        [JsName("sub")] public extern TimeSpan Subtract(TimeSpan ts);
        [JsName("neg")] public extern TimeSpan Negate();
        [JsName("mul")] public extern TimeSpan Multiply(double factor);
        [JsName("div")] public extern TimeSpan Divide(double divisor);
        public extern TimeSpan Duration();
        public static extern TimeSpan operator +(TimeSpan a, TimeSpan b);
        public static extern TimeSpan operator -(TimeSpan a, TimeSpan b);
        public static extern TimeSpan operator -(TimeSpan a);
        public static extern TimeSpan operator *(TimeSpan a, double factor);
        public static extern TimeSpan operator *(double factor, TimeSpan a);
        public static extern TimeSpan operator /(TimeSpan a, double divisor);
        [JsMethod("ratio")] public static extern double operator /(TimeSpan a, TimeSpan b);
        [JsArguments] public extern string ToString(IFormatProvider provider);
        [JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsName("CompareTo")] public extern int CompareTo(TimeSpan value);
        [JsMethod("CompareTo")] public static extern int Compare(TimeSpan a, TimeSpan b);
    }

    public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

    public enum DateTimeKind { Unspecified, Utc, Local }

    public readonly partial struct DateTime : IComparable, IComparable<DateTime>, IEquatable<DateTime>
    {
        [JsName("fromTicks")] public extern DateTime(long ticks, DateTimeKind kind = DateTimeKind.Unspecified);
        public extern DateTime(int year, int month, int day);
        public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond = 0, DateTimeKind kind = DateTimeKind.Unspecified);
        [JsArguments("year", "month", "day", "hour", "minute", "second", "0", "kind")] public extern DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind);
        public static extern DateTime Today { get; }
        public extern int DayOfYear { get; }
        public extern DateTimeKind Kind { get; }
        public extern DateTime Date { get; }
        public static extern int DaysInMonth(int year, int month);
        public static extern bool IsLeapYear(int year);
        public static extern DateTime Parse(string s);
        [JsArguments("s")] public static extern DateTime Parse(string s, IFormatProvider provider);
        [JsArguments("s", "styles")] public static extern DateTime Parse(string s, IFormatProvider provider, Globalization.DateTimeStyles styles);
        public static extern bool TryParse(string s, out DateTime result);
        [JsArguments("s", "result", "styles")] public static extern bool TryParse(string s, IFormatProvider provider, Globalization.DateTimeStyles styles, out DateTime result);
        [JsArguments("s", "format")] public static extern DateTime ParseExact(string s, string format, IFormatProvider provider);
        [JsArguments("s", "format", "style")] public static extern DateTime ParseExact(string s, string format, IFormatProvider provider, Globalization.DateTimeStyles style);
        [JsArguments("s", "formats", "style")] public static extern DateTime ParseExact(string s, string[] formats, IFormatProvider provider, Globalization.DateTimeStyles style);
        [JsArguments("s", "format", "style", "result")] public static extern bool TryParseExact(string s, string format, IFormatProvider provider, Globalization.DateTimeStyles style, out DateTime result);
        [JsArguments("s", "formats", "style", "result")] public static extern bool TryParseExact(string s, string[] formats, IFormatProvider provider, Globalization.DateTimeStyles style, out DateTime result);
        public static extern DateTime SpecifyKind(DateTime value, DateTimeKind kind);
        [JsName("add")] public extern DateTime Add(TimeSpan value);
        [JsName("sub")] public extern DateTime Subtract(TimeSpan value);
        [JsName("since")] public extern TimeSpan Subtract(DateTime value);
        public extern DateTime AddTicks(long value);
        #for Unit in Days, Hours, Minutes, Seconds, Milliseconds
            public extern DateTime Add$Unit(double value);
        public extern DateTime AddYears(int value);
        public static extern DateTime FromBinary(long dateData);
        public static extern DateTime FromFileTime(long fileTime);
        public static extern DateTime FromFileTimeUtc(long fileTime);
        public extern long ToFileTime();
        public extern long ToFileTimeUtc();
        public extern long ToBinary();
        [JsName("ToString"), JsArguments("'d'")] public extern string ToShortDateString();
        [JsName("ToString"), JsArguments("'D'")] public extern string ToLongDateString();
        [JsName("ToString"), JsArguments("'t'")] public extern string ToShortTimeString();
        [JsName("ToString"), JsArguments("'T'")] public extern string ToLongTimeString();
        [JsArguments] public extern string ToString(IFormatProvider provider);
        [JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsName("CompareTo")] public extern int CompareTo(DateTime value);
        [JsMethod("CompareTo")] public static extern int Compare(DateTime a, DateTime b);
    }

    public readonly partial struct DateTimeOffset : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>
    {
        public extern DateTimeOffset(DateTime dateTime);
        public extern DateTimeOffset(DateTime dateTime, TimeSpan offset);
        [JsOperator("new")] public static extern implicit operator DateTimeOffset(DateTime dateTime);
        [JsName("fromParts")] public extern DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset);
        [JsName("fromParts")] public extern DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset);
        public static extern DateTimeOffset Parse(string input);
        [JsArguments("input")] public static extern DateTimeOffset Parse(string input, IFormatProvider formatProvider);
        public static extern bool TryParse(string input, out DateTimeOffset result);
        public static extern DateTimeOffset FromUnixTimeSeconds(long seconds);
        public static extern DateTimeOffset FromUnixTimeMilliseconds(long milliseconds);
        public extern long ToUnixTimeSeconds();
        public extern long ToUnixTimeMilliseconds();
        public extern DateTime DateTime { get; }
        public extern DateTime UtcDateTime { get; }
        public extern DateTime LocalDateTime { get; }
        public extern DateTime Date { get; }
        public extern long UtcTicks { get; }
        public extern TimeSpan Offset { get; }
        public extern DateTimeOffset ToOffset(TimeSpan offset);
        [JsName("add")] public extern DateTimeOffset Add(TimeSpan timeSpan);
        [JsName("sub")] public extern DateTimeOffset Subtract(TimeSpan value);
        [JsName("since")] public extern TimeSpan Subtract(DateTimeOffset value);
        public extern DateTimeOffset AddMilliseconds(double milliseconds);
        public extern DateTimeOffset AddSeconds(double seconds);
        public extern DateTimeOffset AddMinutes(double minutes);
        public extern DateTimeOffset AddHours(double hours);
        public extern DateTimeOffset AddDays(double days);
        [JsArguments("format")] public extern string ToString(string format, IFormatProvider provider);
        [JsName("CompareTo")] public extern int CompareTo(DateTimeOffset other);
    }

    #for T in DateTime, DateTimeOffset
        public partial struct $T
        {
            public static readonly $T UnixEpoch;
            public static extern $T Now { get; }
            public static extern $T UtcNow { get; }
            public extern int Year { get; }
            public extern int Month { get; }
            public extern int Day { get; }
            public extern int Hour { get; }
            public extern int Minute { get; }
            public extern int Second { get; }
            public extern int Millisecond { get; }
            public extern DayOfWeek DayOfWeek { get; }
            public extern TimeSpan TimeOfDay { get; }
            public extern $T AddMonths(int months);
            public extern $T ToLocalTime();
            public extern $T ToUniversalTime();
            public static extern $T operator +($T d, TimeSpan t);
            public static extern $T operator -($T d, TimeSpan t);
            [JsMethod("since")] public static extern TimeSpan operator -($T a, $T b);
        }
}

namespace System.Globalization
{
    [Flags] public enum DateTimeStyles { None = 0, AllowWhiteSpaces = 7, AdjustToUniversal = 16, AssumeLocal = 32, AssumeUniversal = 64, RoundtripKind = 128 }
}

namespace System.Diagnostics
{
    public class Stopwatch
    {
        public const long Frequency = 10000000;
        public extern Stopwatch();
        public static extern Stopwatch StartNew();
        public static extern long GetTimestamp();
        public extern bool IsRunning { get; }
        public extern TimeSpan Elapsed { get; }
        public extern long ElapsedMilliseconds { get; }
        public extern long ElapsedTicks { get; }
        public extern void Start();
        public extern void Stop();
        public extern void Reset();
        public extern void Restart();
    }
}
