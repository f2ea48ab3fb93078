using System;
using System.Collections.Generic;
using System.Linq;

class Node { public Node next; public int value; }

class Program {
  static void Try(Action work) {
    try { work(); Console.WriteLine("fine"); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
  }

  static void Main() {
    var list = new List<int> { 1 };
    var map = new Dictionary<string, int> { ["a"] = 1 };
    int minus = -1;
    Try(() => Console.WriteLine(new Node().next.value));
    Try(() => ((Action)null)());
    Try(() => Console.WriteLine(list[1]));
    Try(() => list[minus] = 0);
    Try(() => list.RemoveAt(3));
    Try(() => Console.WriteLine(map["b"]));
    Try(() => map.Add("a", 2));
    Try(() => map.ContainsKey(null));
    Try(() => new Queue<int>().Dequeue());
    Try(() => new Stack<int>().Peek());
    Try(() => new int[0].First());
    Try(() => Console.WriteLine(new int[minus]));
    Try(() => { foreach (int n in list) list.Add(n); });
    Try(() => { foreach (var pair in map) map[pair.Key + "x"] = 0; });
    Console.WriteLine(new ArgumentException("Too far.", "range").Message);
    Console.WriteLine(new ArgumentNullException("target").ParamName);
  }
}
