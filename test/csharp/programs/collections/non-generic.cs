using System;
using System.Collections;
using System.Collections.Generic;

class Stock : Dictionary<string, int> { }

class Program {
  static string Json(object value) {
    var parts = new List<string>();
    if (value is IList list) foreach (var item in list) parts.Add(Json(item));
    else if (value is IDictionary map) foreach (var key in map.Keys) parts.Add(key + ":" + Json(map[key]));
    else return value.ToString();
    return "(" + string.Join(",", parts) + ")";
  }

  static void Main() {
    Queue queue = Queue.Synchronized(new Queue());
    queue.Enqueue("a");
    queue.Enqueue(2f);
    queue.Enqueue('c');
    Console.WriteLine($"{queue.Count} {queue.Peek()} {queue.Contains(2f)} {queue.Contains(2)} {string.Join("|", queue.ToArray())}");
    Stack stack = new Stack(queue);
    Console.WriteLine((string)queue.Dequeue() + (float)queue.Dequeue() / 4);
    stack.Push(7);
    foreach (var item in stack) Console.WriteLine(item);
    Console.WriteLine($"{(int)stack.Pop() + 1} {(char)stack.Peek()} {stack.Count} {new Queue<int>(new[] { 3 }).Peek()}");
    stack.Clear();
    try { stack.Pop(); } catch (InvalidOperationException) { Console.WriteLine("empty"); }

    IDictionary[] all = { new Hashtable(), new Dictionary<string, int>(), new SortedDictionary<string, int>(), new Stock() };
    foreach (var map in all) {
      map.Add("a", 1);
      map["b"] = 2;
      map.Remove("a");
      Console.WriteLine($"{map.Count} {map.Contains("a")} {map.Contains("b")} {map["a"] == null} {(int)map["b"]} {map.Values.Count}");
      foreach (DictionaryEntry entry in map) Console.WriteLine(entry.Key + "=" + entry.Value);
      map.Clear();
    }
    Console.WriteLine(Json(new Dictionary<string, object> { ["n"] = 1.5f, ["list"] = new object[] { 1, new Hashtable { { "k", true } } } }));
    Console.WriteLine($"{(object)queue as IDictionary == null} {((IDictionary)(object)new Stock()).Count}");
  }
}
