using System;
using System.Collections.Generic;

class Program {
  static int at = 3, value = 4;
  static bool Next(Queue<object> queue, out object item) => queue.TryDequeue(out item);

  static void Main() {
    var queue = new Queue<object>(new object[] { 1, "two", 3, null, 'c', 4L, 2.0 });
    var later = new List<Func<string>>();
    while (Next(queue, out var item)) {
      switch (item) {
        case 1: goto default;
        case int n: later.Add(() => "int " + n); continue;
        case string s when s.Length > 5: break;
        case null: goto case 1;
        case char or long: Console.Write(item.GetType().Name); break;
        default: later.Add(() => "other " + item); continue;
      }
      Console.Write(";");
    }
    foreach (var each in later) Console.WriteLine(each());
    for (int i = 0; i < 3; i++) {
      switch (i) {
        case 0: int box = 1; Console.Write(box); goto case 2;
        case 1: continue;
        case 2: box = i * 10; if (box > 5) break; Console.Write(box); goto case 1;
      }
      Console.Write("e");
    }
    int[] cast = { 1, 2 }, slice = cast[..1];
    int tries = 0;
    do { if (tries == 1) continue; { int at = tries; Console.Write(cast[at % 2] + slice[0] + Program.at); } } while (++tries < 3);
    if (value is var remove and > 3) Console.Write(remove); else if (value is not 0) Console.Write("no");
    var actions = new List<Action>();
    for (int i = 0; i < 2; i++) if (queue.Count is var count && int.TryParse("" + i, out var parsed)) actions.Add(() => Console.Write(parsed + count + i));
    actions.ForEach(action => action());
    Console.WriteLine(Twice(value));
    static int Twice(int value) => value * 2;
  }
}
