using System;
using System.Collections.Generic;

var items = new List<int> { 1, 2, 3 };
int count = 3, at = 0;
(items[--count], items[0]) = (items[0], items[count]);
(at, items[at]) = (1, 9);
Console.WriteLine(string.Join(" ", items));

Node first = new Node(), second = new Node(), current = first;
(current, current.next) = (second, second);
Console.WriteLine($"{first.next == second} {second.next == null}");

int? score = 1;
int? Bonus() { score = 50; return 1; }
Console.WriteLine(score + Bonus());
Console.WriteLine(new Node { Last = 4, seen = Node.last }.seen);

class Node {
  public static int last;
  public Node next;
  public int seen;
  public int Last { set => last = value; }
}
