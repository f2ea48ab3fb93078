using System;
using System.Collections.Generic;

interface ICounter { void Bump(); }
struct Counter : ICounter, IFormattable {
  public int n;
  public void Bump() => n++;
  public override string ToString() => "plain";
  public string ToString(string format, IFormatProvider provider) => format + n;
}
enum Wide : long { Low = 1L << 40, High }

class Base { public virtual string Name => "base"; }
class Derived : Base {
  public override string Name => "derived";
  public IEnumerable<string> Names() { yield return base.Name; }
}

class Program {
  static Counter first, second;

  static void Main() {
    second = first;
    ByReference(ref first);
    ByValue(first);
    Console.WriteLine($"{first:n} {second:n} {first.ToString()}");
    foreach (var pair in new Dictionary<Wide, float> { [Wide.High] = 0.1f }) Console.WriteLine(pair);
    foreach (var name in new Derived().Names()) Console.WriteLine(name);
  }

  static void ByReference<T>(ref T counter) where T : ICounter => counter.Bump();
  static void ByValue<T>(T counter) where T : ICounter => counter.Bump();
}
