using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

enum Day { Monday, Tuesday }

class Samples : IEnumerable
{
    readonly List<float> values = new List<float> { 0.1f, 2 };
    public IEnumerator GetEnumerator() => values.GetEnumerator();
}

class Week : IEnumerable<Day>
{
    public IEnumerator<Day> GetEnumerator() { yield return Day.Tuesday; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

static class Program
{
    static string Write(object value)
    {
        if (value is string text) return $"'{text}'";
        if (value is IDictionary table)
        {
            var entries = new List<string>();
            foreach (DictionaryEntry entry in table) entries.Add($"{Write(entry.Key)}: {Write(entry.Value)}");
            return $"{{{string.Join(", ", entries)}}}";
        }
        if (value is IEnumerable items) return $"[{string.Join(", ", items.Cast<object>().Select(Write))}]";
        return $"{value.GetType().Name} {value}";
    }

    static void Show(IEnumerable items)
    {
        foreach (var item in items) Console.WriteLine(Write(item));
    }

    static void Main()
    {
        Console.WriteLine(Write(new[] { 0.1f, 2 }));
        Console.WriteLine(Write(new List<char[]> { new[] { 'a' } }));
        Console.WriteLine(Write(new Dictionary<Day, List<float>> { [Day.Tuesday] = new List<float> { 1 } }));
        Console.WriteLine(Write(new Queue<Day>(new[] { Day.Monday })));
        Console.WriteLine(Write(new Week()));
        Console.WriteLine(Write(new Samples()));
        Console.WriteLine(Write(new byte[,] { { 1 }, { 2 } }));
        Show("ab");
        Show(new[] { 1, 2 }.Select(each => each / 2f));
        Show(new Dictionary<char, int> { ['k'] = 1 }.Keys);
        foreach (float sample in new Samples()) Console.WriteLine(sample);
        var walker = new[] { Day.Tuesday }.GetEnumerator();
        while (walker.MoveNext()) Console.WriteLine(walker.Current);

        var floats = new List<float> { 1, 2 };
        IList list = floats;
        Console.WriteLine($"{list.Add(3f)} {list.Contains(2f)} {list.Contains(2)} {list.IndexOf(3f)} {list[0] is float}");
        list[0] = 0.5f;
        list.Insert(0, 4f);
        list.Remove(2f);
        Console.WriteLine(floats.Sum());
        try { list.Add("five"); } catch (ArgumentException) { Console.WriteLine("no strings"); }

        var hours = new Dictionary<Day, float> { [Day.Monday] = 8 };
        IDictionary byKey = hours;
        byKey[Day.Tuesday] = 0.5f;
        Console.WriteLine($"{byKey.Contains(Day.Monday)} {byKey.Contains(0)} {byKey[Day.Tuesday] is float} {byKey["none"] == null} {hours[Day.Tuesday] + 1} {Write(byKey.Keys)} {Write(byKey.Values)}");
        byKey.Remove(Day.Monday);
        Console.WriteLine(hours.Count);

        var loose = new ArrayList(new[] { Day.Monday });
        Console.WriteLine($"{loose.Add('c')} {Write(loose)} {loose.OfType<Day>().Count()}");
        try { new List<int> { 1 }.Cast<float>().ToList(); } catch (InvalidCastException) { Console.WriteLine("ints are no floats"); }
        Console.WriteLine(new[] { Day.Tuesday }.Cast<int>().Sum());

        foreach (var each in new object[] { new Queue(), new Queue<object>(), new Stack(), new Stack<int>(), loose, new Hashtable() })
            Console.WriteLine($"{each is Queue} {each is Queue<object>} {each is Stack} {each is List<object>} {each is IDictionary<object, object>}");
    }
}
