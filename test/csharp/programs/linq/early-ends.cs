using System;
using System.Collections.Generic;
using System.Linq;

// A query that ends early reads no further than it must, and disposes of what it has opened.
class Program
{
    static IEnumerable<int> Logged(string name, int count)
    {
        try
        {
            for (int i = 0; i < count; i++)
            {
                Console.Write($"{name}{i} ");
                yield return i;
            }
        }
        finally { Console.Write($"/{name} "); }
    }

    static void Show<T>(IEnumerable<T> items)
    {
        foreach (T item in items) Console.Write($"[{item}] ");
        Console.WriteLine("| " + string.Join(",", items.ToList()));
    }

    static void Main()
    {
        Show(Logged("a", 9).Where(i => i % 2 == 1).Take(2).Select(i => i * 10));
        Show(Logged("a", 9).TakeWhile(i => i < 3).Skip(1).Distinct());
        Show(Logged("a", 3).SelectMany(i => Logged("b", 5).Take(2)).Take(3));
        Show(Logged("a", 3).Take(0));
        Console.WriteLine(Logged("a", 3).SelectMany(i => Logged("b", i)).First());

        var words = "the quick brown fox jumps over a lazy dog and then runs far away from all of them now".Split(' ');
        foreach (int count in new[] { 1, 3, 16, 17, 40 })
            Console.WriteLine(string.Join(" ", words.OrderByDescending(w => w.Length).ThenBy(w => w[0] % 2).Take(count)));
        Console.WriteLine(words.OrderBy(w => w.Length / 4).First() + words.OrderBy(w => w.Length).First(w => w[0] == 'f'));
    }
}
