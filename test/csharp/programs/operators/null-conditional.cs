using System;

class Node {
  public Node next;
  public int value = 4;
  public int[] items;
  public bool Ready() => true;
}

class Program {
  static void Main() {
    Node none = null, one = new Node();
    Console.WriteLine(none?.next.next.value ?? -1);
    Console.WriteLine(one.next?.value == null);
    Console.WriteLine(none?.value + 1 == null);
    Console.WriteLine(none?.value > 0 || none?.value <= 0);
    Console.WriteLine(none?.Ready() == true);
    Console.WriteLine(!one?.Ready() ?? true);
    Console.WriteLine("[" + none?.value + "]" + $"[{one.items?[0]}]");
    one.items ??= new[] { 6 };
    one.items ??= new[] { 7 };
    Console.WriteLine(one?.items?[0]);
    int? length = none?.items.Length;
    Console.WriteLine(length.HasValue);
  }
}
