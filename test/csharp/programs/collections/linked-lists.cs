using System;
using System.Collections.Generic;

class Program {
  static void Main() {
    var snake = new LinkedList<int>();
    snake.AddLast(2);
    LinkedListNode<int> head = snake.AddFirst(1);
    snake.AddAfter(head, 5);
    snake.AddBefore(snake.Last, 8);
    Console.WriteLine(string.Join(" ", snake) + " " + (head.Previous == null));
    for (var node = snake.First; node != null;) {
      var next = node.Next;
      if (node.Value == 5) snake.Remove(node);
      else node.Value *= 10;
      node = next;
    }
    var used = snake.Find(20);
    snake.Remove(used);
    snake.AddFirst(used);
    snake.RemoveLast();
    Console.WriteLine(string.Join(" ", snake) + " " + snake.Count + " " + snake.Contains(80));
  }
}
