using System;
using System.Collections.Generic;
using System.Linq;

interface IHeapItem<T> : IComparable<T> { int HeapIndex { get; set; } }

class Heap<T> where T : IHeapItem<T> {
  T[] items;
  public int Count { get; private set; }
  public Heap(int size) { items = new T[size]; }
  public bool Contains(T item) => Equals(items[item.HeapIndex], item) && item.HeapIndex < Count;
  public void Add(T item) { items[item.HeapIndex = Count++] = item; Rise(item); }
  public void Rise(T item) {
    for (int parent; item.CompareTo(items[parent = (item.HeapIndex - 1) / 2]) < 0;) Swap(item, items[parent]);
  }
  public T Pop() {
    T first = items[0], moved = items[0] = items[--Count];
    moved.HeapIndex = 0;
    while (true) {
      int child = moved.HeapIndex * 2 + 1;
      if (child + 1 < Count && items[child + 1].CompareTo(items[child]) < 0) child++;
      if (child >= Count || moved.CompareTo(items[child]) <= 0) return first;
      Swap(moved, items[child]);
    }
  }
  void Swap(T a, T b) {
    (items[a.HeapIndex], items[b.HeapIndex]) = (b, a);
    (a.HeapIndex, b.HeapIndex) = (b.HeapIndex, a.HeapIndex);
  }
}

readonly struct Cell {
  public readonly int X, Y;
  public Cell(int x, int y) => (X, Y) = (x, y);
  public static Cell operator +(Cell a, Cell b) => new(a.X + b.X, a.Y + b.Y);
  public static readonly Cell[] Steps = { new(1, 0), new(0, 1), new(-1, 0), new(0, -1) };
  public override string ToString() => $"{(char)('a' + X)}{Y + 1}";
}

class Node : IHeapItem<Node> {
  public Cell at; public Node from; public int cost = int.MaxValue, guess;
  public int HeapIndex { get; set; }
  public int CompareTo(Node other) => (cost + guess, at.X, at.Y).CompareTo((other.cost + other.guess, other.at.X, other.at.Y));
}

class Program {
  static void Main() {
    string[] rows = { "....#", ".##.#", ".#...", "...#." };
    var nodes = new Node[5, 4];
    for (int y = 0; y <= nodes.GetUpperBound(1); y++)
      for (int x = 0; x < nodes.GetLength(0); x++)
        if (rows[y][x] != '#') nodes[x, y] = new Node { at = new Cell(x, y), guess = Math.Abs(4 - x) + Math.Abs(3 - y) };
    var open = new Heap<Node>(nodes.Length);
    nodes[0, 0].cost = 0;
    open.Add(nodes[0, 0]);
    while (open.Count > 0) {
      var node = open.Pop();
      foreach (var cell in Cell.Steps.Select(step => node.at + step)) {
        Node next;
        try { next = nodes[cell.X, cell.Y]; } catch (IndexOutOfRangeException) { continue; }
        if (!(next?.cost > node.cost + 1)) continue;
        (next.cost, next.from) = (node.cost + 1, node);
        if (open.Contains(next)) open.Rise(next); else open.Add(next);
      }
    }
    var path = new Stack<Cell>();
    for (var node = nodes[4, 3]; node != null; node = node.from) path.Push(node.at);
    Console.WriteLine(string.Join(">", path));
  }
}
