using System.Collections.Generic;
using System.Globalization;

namespace System
{
    public partial struct Char : IComparable, IComparable<char>, IEquatable<char>, IConvertible
    {
        public const char MinValue = '\0', MaxValue = '\uffff';
        [JsFunction("Chars.CompareTo")] public extern int CompareTo(char value);
        [JsOperator("===")] public extern bool Equals(char other);
        [JsIdentity] public extern override string ToString();
        [JsIdentity] public static extern string ToString(char c);
        #for Class in Digit, Number, Letter, LetterOrDigit, Upper, Lower, WhiteSpace, Punctuation, Symbol, Separator, Control, Surrogate, HighSurrogate, LowSurrogate
            [JsFunction("Chars.Is$Class")] public static extern bool Is$Class(char c);
            [JsFunction("Chars.Is$Class")] public static extern bool Is$Class(string s, int index);
        [JsFunction("Chars.GetNumericValue")] public static extern double GetNumericValue(char c);
        #for To in ToUpper, ToLower
            [JsFunction("Chars.$To")] public static extern char $To(char c);
            [JsFunction("Chars.$To")] public static extern char ${To}Invariant(char c);
            [JsFunction("Chars.$To"), JsArguments("c")] public static extern char $To(char c, CultureInfo culture);
        [JsFunction("Chars.ConvertFromUtf32")] public static extern string ConvertFromUtf32(int utf32);
        [JsFunction("Chars.ConvertToUtf32")] public static extern int ConvertToUtf32(string s, int index);
        [JsFunction("Chars.ConvertToUtf32")] public static extern int ConvertToUtf32(char highSurrogate, char lowSurrogate);
        [JsFunction("Chars.GetNumericValue")] public static extern double GetNumericValue(string s, int index);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("Chars.Parse")] public static extern char Parse(string s);
        [JsFunction("Chars.TryParse")] public static extern bool TryParse(string s, out char result);
    }

    public sealed partial class String : IEnumerable<char>, IComparable, IComparable<string>, IEquatable<string>, IConvertible
    {
        public const string Empty = "";
        [JsFunction("Strings.repeat")] public extern String(char c, int count);
        [JsFunction("Strings.fromChars")] public extern String(char[] value);
        [JsFunction("Strings.fromChars")] public extern String(char[] value, int startIndex, int length);
        [JsName("length")] public extern int Length { get; }
        public extern char this[int index] { get; }
        [JsIdentity] public extern override string ToString();
        [JsFunction("hashOf"), JsStateOnly("It is the same in each run, but not Unity's number, so as a seed it gives other random numbers.")] public extern override int GetHashCode();
        [JsFunction("compare")] public extern int CompareTo(string strB);
        [JsOperator("===")] public extern bool Equals(string value);
        [JsFunction("Strings.Equals")] public extern bool Equals(string value, StringComparison comparisonType);
        [JsOperator("===")] public static extern bool Equals(string a, string b);
        [JsFunction("Strings.Equals")] public static extern bool Equals(string a, string b, StringComparison comparisonType);
        [JsFunction("Strings.Compare")] public static extern int Compare(string strA, string strB);
        [JsFunction("Strings.Compare")] public static extern int Compare(string strA, string strB, bool ignoreCase);
        [JsFunction("Strings.Compare")] public static extern int Compare(string strA, string strB, StringComparison comparisonType);
        [JsFunction("Strings.Compare"), JsArguments("strA", "strB", "ignoreCase")] public static extern int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture);
        [JsFunction("Strings.CompareRange")] public static extern int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase = false);
        [JsFunction("Strings.CompareRange")] public static extern int Compare(string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType);
        [JsFunction("Strings.CompareRange"), JsArguments("*", "4")] public static extern int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length);
        [JsFunction("Strings.CompareOrdinal")] public static extern int CompareOrdinal(string strA, string strB);
        [JsFunction("Strings.IsNullOrEmpty")] public static extern bool IsNullOrEmpty(string value);
        [JsFunction("Strings.IsNullOrWhiteSpace")] public static extern bool IsNullOrWhiteSpace(string value);
        [JsFunction("Strings.Format")] public static extern string Format(string format, params object[] args);
        [JsFunction("Strings.Format"), JsArguments("format", "args")] public static extern string Format(IFormatProvider provider, string format, params object[] args);
        [JsFunction("Strings.Join"), JsArguments("separator", "[values]")] public static extern string Join(string separator, params object[] values);
        [JsFunction("Strings.Join"), JsArguments("separator", "[values]")] public static extern string Join(string separator, params string[] values);
        [JsFunction("Strings.Join")] public static extern string Join(string separator, IEnumerable<string> values);
        [JsFunction("Strings.Join"), JsArguments("separator", "values", "hint(T)")] public static extern string Join<T>(string separator, IEnumerable<T> values);
        [JsFunction("Strings.Join"), JsArguments("separator", "[values]")] public static extern string Join(char separator, params object[] values);
        [JsFunction("Strings.Join"), JsArguments("separator", "values", "hint(T)")] public static extern string Join<T>(char separator, IEnumerable<T> values);
        [JsFunction("Strings.JoinRange")] public static extern string Join(string separator, string[] value, int startIndex, int count);
        [JsFunction("Strings.Join"), JsArguments("''", "[args]")] public static extern string Concat(params object[] args);
        [JsFunction("Strings.Join"), JsArguments("''", "[values]")] public static extern string Concat(params string[] values);
        [JsFunction("Strings.Concat")] public static extern string Concat(string str0, string str1);
        [JsFunction("Strings.Join"), JsArguments("''", "values", "hint(T)")] public static extern string Concat<T>(IEnumerable<T> values);
        #for Test, Method in (Contains, includes), (StartsWith, startsWith), (EndsWith, endsWith)
            [JsMethod("$Method")] public extern bool $Test(string value);
            [JsMethod("$Method")] public extern bool $Test(char value);
            [JsFunction("Strings.$Test")] public extern bool $Test(string value, StringComparison comparisonType);
        [JsFunction("Strings.Contains")] public extern bool Contains(char value, StringComparison comparisonType);
        #for Search, Method in (IndexOf, indexOf), (LastIndexOf, lastIndexOf)
            #for T in char, string
                [JsMethod("$Method")] public extern int $Search($T value);
                [JsFunction("Strings.$Search")] public extern int $Search($T value, int startIndex);
                [JsFunction("Strings.$Search")] public extern int $Search($T value, int startIndex, int count);
        [JsFunction("Strings.IndexOf"), JsArguments("value", "0", "null", "comparisonType")] public extern int IndexOf(string value, StringComparison comparisonType);
        [JsFunction("Strings.IndexOf"), JsArguments("value", "startIndex", "null", "comparisonType")] public extern int IndexOf(string value, int startIndex, StringComparison comparisonType);
        [JsFunction("Strings.IndexOf"), JsArguments("value", "0", "null", "comparisonType")] public extern int IndexOf(char value, StringComparison comparisonType);
        [JsFunction("Strings.IndexOf")] public extern int IndexOf(string value, int startIndex, int count, StringComparison comparisonType);
        [JsFunction("Strings.LastIndexOf"), JsArguments("value", "null", "null", "comparisonType")] public extern int LastIndexOf(string value, StringComparison comparisonType);
        [JsFunction("Strings.LastIndexOf"), JsArguments("value", "startIndex", "null", "comparisonType")] public extern int LastIndexOf(string value, int startIndex, StringComparison comparisonType);
        [JsFunction("Strings.IndexOfAny")] public extern int IndexOfAny(char[] anyOf);
        [JsFunction("Strings.IndexOfAny")] public extern int IndexOfAny(char[] anyOf, int startIndex);
        [JsFunction("Strings.LastIndexOfAny")] public extern int LastIndexOfAny(char[] anyOf);
        [JsFunction("Strings.IndexOfAny")] public extern int IndexOfAny(char[] anyOf, int startIndex, int count);
        [JsFunction("Strings.LastIndexOfAny")] public extern int LastIndexOfAny(char[] anyOf, int startIndex);
        [JsFunction("Strings.CopyTo")] public extern void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count);
        [JsMethod("normalize")] public extern string Normalize();
        [JsFunction("Strings.Normalize")] public extern string Normalize(Text.NormalizationForm normalizationForm);
        [JsIdentity] public static extern string Copy(string str);
        [JsIdentity] public static extern string Intern(string str);
        [JsFunction("formatValue"), JsArguments] public extern string ToString(IFormatProvider provider);
        [JsFunction("Strings.Substring")] public extern string Substring(int startIndex);
        [JsFunction("Strings.Substring")] public extern string Substring(int startIndex, int length);
        [JsFunction("Strings.Remove")] public extern string Remove(int startIndex);
        [JsFunction("Strings.Remove")] public extern string Remove(int startIndex, int count);
        [JsFunction("Strings.Insert")] public extern string Insert(int startIndex, string value);
        [JsFunction("Strings.Replace")] public extern string Replace(char oldChar, char newChar);
        [JsFunction("Strings.Replace")] public extern string Replace(string oldValue, string newValue);
        [JsFunction("Strings.Replace")] public extern string Replace(string oldValue, string newValue, StringComparison comparisonType);
        #for Trim in Trim, TrimStart, TrimEnd
            [JsFunction("Strings.$Trim")] public extern string $Trim();
            [JsFunction("Strings.$Trim")] public extern string $Trim(params char[] trimChars);
        [JsMethod("padStart")] public extern string PadLeft(int totalWidth, char paddingChar = ' ');
        [JsMethod("padEnd")] public extern string PadRight(int totalWidth, char paddingChar = ' ');
        #for To in ToUpper, ToLower
            [JsFunction("Strings.$To")] public extern string $To();
            [JsFunction("Strings.$To")] public extern string ${To}Invariant();
            [JsFunction("Strings.$To"), JsArguments] public extern string $To(CultureInfo culture);
        [JsFunction("Strings.ToCharArray")] public extern char[] ToCharArray();
        [JsFunction("Strings.ToCharArray")] public extern char[] ToCharArray(int startIndex, int length);
        [JsMethod("split")] public extern string[] Split(char separator);
        [JsFunction("Strings.Split"), JsArguments("[separator]")] public extern string[] Split(params char[] separator);
        [JsFunction("Strings.Split")] public extern string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None);
        [JsFunction("Strings.Split")] public extern string[] Split(char separator, StringSplitOptions options);
        [JsFunction("Strings.Split")] public extern string[] Split(char[] separator, StringSplitOptions options);
        [JsFunction("Strings.Split")] public extern string[] Split(string[] separator, StringSplitOptions options);
        #for T in char, char[], string, string[]
            [JsFunction("Strings.Split"), JsArguments("separator", "options", "count")] public extern string[] Split($T separator, int count, StringSplitOptions options = StringSplitOptions.None);
    }

    public static class FormattableString
    {
        [JsIdentity] public static extern string Invariant(string formattable);
    }

    public enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }

    [Flags] public enum StringSplitOptions { None, RemoveEmptyEntries, TrimEntries }

    public abstract class StringComparer : IComparer<string>, IEqualityComparer<string>, Collections.IComparer, Collections.IEqualityComparer
    {
        public static extern StringComparer Ordinal { get; }
        public static extern StringComparer OrdinalIgnoreCase { get; }
        public static extern StringComparer InvariantCulture { get; }
        public static extern StringComparer InvariantCultureIgnoreCase { get; }
        [JsName("InvariantCulture")] public static extern StringComparer CurrentCulture { get; }
        [JsName("InvariantCultureIgnoreCase")] public static extern StringComparer CurrentCultureIgnoreCase { get; }
        public extern int Compare(string x, string y);
        public extern bool Equals(string x, string y);
        public extern int GetHashCode(string obj);
    }

    public static class Console
    {
        public static extern void WriteLine();
        #for Write in Write, WriteLine
            #for T in object, bool, char, int, uint, long, ulong, float, double, decimal
                public static extern void $Write([JsText] $T value);
            public static extern void $Write(string value);
            public static extern void $Write(char[] buffer);
            public static extern void $Write(string format, params object[] arg);
        [JsUnsupported("A run has no standard input. Pass the value with --param.")] public static extern string ReadLine();
    }

    public static class Environment
    {
        public const string NewLine = "\n";
        public static extern int TickCount { get; }
    }
}

namespace System.Text
{
    public enum NormalizationForm { FormC = 1, FormD = 2, FormKC = 5, FormKD = 6 }

    public sealed class StringBuilder
    {
        public extern StringBuilder();
        public extern StringBuilder(int capacity);
        public extern StringBuilder(string value);
        public extern StringBuilder(string value, int capacity);
        [JsArguments("capacity")] public extern StringBuilder(int capacity, int maxCapacity);
        public extern int Length { get; set; }
        public extern int Capacity { get; set; }
        public extern char this[int index] { get; set; }
        #for T in object, bool, char, int, uint, long, ulong, float, double, decimal
            public extern StringBuilder Append([JsText] $T value);
            public extern StringBuilder Insert(int index, [JsText] $T value);
        public extern StringBuilder Append(string value);
        public extern StringBuilder Append(char[] value);
        public extern StringBuilder Append(char value, int repeatCount);
        public extern StringBuilder Append(string value, int startIndex, int count);
        public extern StringBuilder Append(char[] value, int startIndex, int charCount);
        public extern StringBuilder AppendLine();
        public extern StringBuilder AppendLine(string value);
        public extern StringBuilder AppendFormat(string format, params object[] args);
        [JsArguments("format", "args")] public extern StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args);
        [JsArguments("separator", "[values]")] public extern StringBuilder AppendJoin(string separator, params object[] values);
        [JsArguments("separator", "values", "hint(T)")] public extern StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values);
        [JsArguments("separator", "[values]")] public extern StringBuilder AppendJoin(char separator, params object[] values);
        [JsArguments("separator", "values", "hint(T)")] public extern StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values);
        public extern StringBuilder Insert(int index, char[] value);
        public extern StringBuilder Insert(int index, string value, int count);
        public extern StringBuilder Remove(int startIndex, int length);
        public extern StringBuilder Replace(char oldChar, char newChar);
        public extern StringBuilder Replace(string oldValue, string newValue);
        public extern StringBuilder Replace(string oldValue, string newValue, int startIndex, int count);
        public extern StringBuilder Replace(char oldChar, char newChar, int startIndex, int count);
        [JsName("HasSameText")] public extern bool Equals(StringBuilder sb);
        public extern int EnsureCapacity(int capacity);
        public extern StringBuilder Clear();
        [JsName("ToString")] public extern override string ToString();
        public extern string ToString(int startIndex, int length);
    }

    public abstract class Encoding
    {
        public static extern Encoding UTF8 { get; }
        [JsName("UTF8")] public static extern Encoding Default { get; }
        public static extern Encoding ASCII { get; }
        public static extern Encoding Unicode { get; }
        public extern byte[] GetBytes(string s);
        public extern byte[] GetBytes(char[] chars);
        public extern int GetByteCount(string s);
        public extern string GetString(byte[] bytes);
        public extern string GetString(byte[] bytes, int index, int count);
    }

    public class UTF8Encoding : Encoding
    {
        public extern UTF8Encoding();
        [JsArguments] public extern UTF8Encoding(bool encoderShouldEmitUTF8Identifier);
    }

    public class ASCIIEncoding : Encoding
    {
        public extern ASCIIEncoding();
    }
}

namespace System.Text.RegularExpressions
{
    [Flags] public enum RegexOptions { None = 0, IgnoreCase = 1, Multiline = 2, ExplicitCapture = 4, Compiled = 8, Singleline = 16, IgnorePatternWhitespace = 32, CultureInvariant = 512 }

    public delegate string MatchEvaluator(Match match);

    public class Group
    {
        public extern string Name { get; }
        [JsUnsupported("JavaScript keeps only a group's last capture. Match the repeated part by itself, with Matches.")] public extern IReadOnlyList<Group> Captures { get; }
        public extern bool Success { get; }
        public extern string Value { get; }
        public extern int Index { get; }
        public extern int Length { get; }
    }

    public class Match : Group
    {
        public extern GroupCollection Groups { get; }
        public extern Match NextMatch();
        public extern string Result(string replacement);
    }

    public class GroupCollection : IEnumerable<Group>
    {
        public extern int Count { get; }
        public extern Group this[int groupnum] { get; }
        public extern Group this[string groupname] { get; }
    }

    [JsType("ReadOnlyCollection<Match>")]
    public class MatchCollection : IEnumerable<Match>
    {
        public extern int Count { get; }
        public extern Match this[int i] { get; }
    }

    public class Regex
    {
        public extern Regex(string pattern, RegexOptions options = RegexOptions.None);
        [JsArguments("pattern", "options"), JsStateOnly("A match has no time limit.")] public extern Regex(string pattern, RegexOptions options, TimeSpan matchTimeout);
        public extern RegexOptions Options { get; }
        public extern bool IsMatch(string input, int startat = 0);
        public static extern bool IsMatch(string input, string pattern, RegexOptions options = RegexOptions.None);
        public extern Match Match(string input, int startat = 0);
        public static extern Match Match(string input, string pattern, RegexOptions options = RegexOptions.None);
        public extern MatchCollection Matches(string input, int startat = 0);
        public static extern MatchCollection Matches(string input, string pattern, RegexOptions options = RegexOptions.None);
        public extern string[] Split(string input, int count = 0);
        public static extern string[] Split(string input, string pattern, RegexOptions options = RegexOptions.None);
        public extern string Replace(string input, string replacement, int count = -1, int startat = 0);
        public static extern string Replace(string input, string pattern, string replacement, RegexOptions options = RegexOptions.None);
        public extern string Replace(string input, MatchEvaluator evaluator, int count = -1, int startat = 0);
        public static extern string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options = RegexOptions.None);
        public static extern string Escape(string str);
        public static extern string Unescape(string str);
        public extern string[] GetGroupNames();
        public extern int GroupNumberFromName(string name);
    }
}
