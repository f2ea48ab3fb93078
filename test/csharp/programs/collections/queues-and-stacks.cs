using System;
using System.Collections.Generic;

class Program {
  static void Main() {
    var queue = new Queue<int>(new[] { 1, 2 });
    for (int i = 3; i < 40; i++) {
      queue.Enqueue(i);
      if (i % 8 != 0) queue.Dequeue();
    }
    Console.WriteLine(string.Join(" ", queue) + " | " + string.Join(" ", queue.Peek(), queue.Count, queue.Contains(39), queue.ToArray()[1]));
    queue.Clear();
    Console.WriteLine(queue.TryDequeue(out int none) + " " + none);
    var stack = new Stack<string>(new[] { "a", "b" });
    stack.Push("c");
    Console.WriteLine(string.Join(" ", stack) + " | " + string.Join(" ", stack.ToArray()) + " | " + string.Join(" ", new Stack<string>(stack)));
    Console.WriteLine(stack.Pop() + stack.Peek() + stack.Count);
    while (stack.TryPop(out var top)) Console.WriteLine(top);
  }
}
