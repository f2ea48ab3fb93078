using System;
using System.Collections.Generic;
using System.Linq;

delegate bool TryGet<T>(string key, out T value);
delegate int Sum(params int[] values);

static class Functions {
  public static Func<A, C> Then<A, B, C>(this Func<A, B> first, Func<B, C> second) => a => second(first(a));
  public static bool IsEven(this int n) => n % 2 == 0;
  public static bool IsShort(this string text) => text.Length < 5;
  public static T Make<T>() where T : new() => new T();
}

class Counter { public int n; public int Next() => ++n; public int Add(int by, int times = 1) => n += by * times; }

class Program {
  static readonly Dictionary<string, Func<double, double, double>> operations = new Dictionary<string, Func<double, double, double>> {
    { "+", (a, b) => a + b }, { "max", Math.Max }, { "pow", Math.Pow },
  };
  static string Show(int value) => "int " + value;
  static string Show(object value) => "object " + value;
  static string Pad(string text, int width = 4) => text.PadLeft(width);
  static void Run(Action action) { Console.Write("action "); action(); }
  static void Run(Func<int> function) => Console.Write("function " + function());

  static void Main() {
    Func<string, int> parse = int.Parse;
    Console.WriteLine(parse.Then(n => n / 2).Then(Show)("9") + parse.Then<string, int, float>(n => n / 2f).Then(f => Show(f))("9"));
    Console.WriteLine(string.Join(" ", operations.Select(pair => pair.Key + pair.Value(2, 3))) + " " + Enumerable.Range(0, 5).Count(Functions.IsEven));
    Console.WriteLine(string.Join(",", "10 11 12".Split(' ').Select(int.Parse).Select(Convert.ToDouble)) + new[] { "", "a" }.Count(string.IsNullOrEmpty));
    var counter = new Counter();
    Func<int> next = counter.Next;
    counter = Functions.Make<Counter>();
    Func<Counter> make = Functions.Make<Counter>;
    Run(next); Run(() => { next(); }); Run(() => counter.Add(times: next(), by: next()));
    TryGet<int> get = new Dictionary<string, int> { ["a"] = 1 }.TryGetValue;
    Sum sum = values => values.Sum();
    Func<int, int> factorial = null;
    factorial = n => n < 2 ? 1 : n * factorial(n - 1);
    Func<bool> even = "four".IsShort;
    Console.WriteLine($" {get("a", out var found)}{found}{get("b", out found)}{found} {sum(1, 2, 3)}{sum()} {factorial(13)} {make().n} {even()} {Pad("x")}");
  }
}
