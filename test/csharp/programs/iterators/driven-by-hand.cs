using System;
using System.Collections;
using System.Collections.Generic;

class Program {
  static IEnumerator Inner() { yield return "inner"; }
  static IEnumerator Outer() {
    yield return 1;
    yield return Inner();
    yield return null;
    yield return 2.5f;
  }

  static void Main() {
    var stack = new Stack<IEnumerator>();
    stack.Push(Outer());
    while (stack.Count > 0) {
      var top = stack.Peek();
      if (!top.MoveNext()) stack.Pop();
      else if (top.Current is IEnumerator nested) stack.Push(nested);
      else Console.WriteLine(top.Current ?? "null");
    }
    var once = Inner();
    Console.WriteLine(string.Join(" ", once.Current == null, once.MoveNext(), once.Current, once.Current, once.MoveNext(), once.MoveNext()));
    using (var e = new List<int> { 4, 5 }.GetEnumerator()) {
      while (e.MoveNext()) Console.WriteLine(e.Current);
    }
  }
}
