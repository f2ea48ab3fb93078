using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Ring<T> : IEnumerable<T> {
  readonly T[] items;
  int next;
  public Ring(int size) { items = new T[size]; }
  public void Add(T item) => items[next++ % items.Length] = item;
  public IEnumerable<T> Newest { get { yield return items[(next - 1) % items.Length]; } }

  public IEnumerator<T> GetEnumerator() {
    for (int i = 0; i < items.Length; i++) yield return items[(next + i) % items.Length];
  }

  IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

// foreach needs only the pattern, and no interface.
class Countdown {
  public int from;
  public Cursor GetEnumerator() => new Cursor { Current = from + 1 };

  public struct Cursor {
    public int Current { get; set; }
    public bool MoveNext() => --Current > 0;
  }
}

class Program {
  static void Main() {
    var ring = new Ring<int>(3) { 1, 2, 3, 4 };
    Console.WriteLine(string.Join(" ", ring) + " " + ring.Sum() + " " + ring.Newest.First() + " " + new List<int>(ring).Count);
    foreach (int n in (IEnumerable)ring) Console.Write(n);
    foreach (int n in new Countdown { from = 3 }) Console.Write(n);
    Console.WriteLine();
  }
}
