using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Tree<T> : IEnumerable<T> where T : IComparable<T> {
  class Node { public T value; public Node left, right; public Node(T value) { this.value = value; } }
  public enum Order { Up, Down }
  public struct Entry { public T value; public int depth; }
  public delegate bool Filter(T value);
  Node root;
  T[] recent = new T[2];
  public T Last { get; private set; }
  public static Tree<T> Of(params T[] values) { var tree = new Tree<T>(); foreach (var each in values) Insert(ref tree.root, tree.Last = each); return tree; }
  static void Insert(ref Node node, T value) {
    if (node == null) node = new Node(value);
    else if (value.CompareTo(node.value) < 0) Insert(ref node.left, value);
    else Insert(ref node.right, value);
  }
  public IEnumerable<Entry> Walk(Order order = Order.Up, Filter filter = null) {
    return From(root, 0);
    IEnumerable<Entry> From(Node node, int depth) {
      if (node is null) yield break;
      foreach (var each in From(order == Order.Up ? node.left : node.right, ++depth)) yield return each;
      if (filter?.Invoke(node.value) != false) yield return new Entry { value = node.value, depth = depth };
      foreach (var each in From(order == Order.Up ? node.right : node.left, depth)) yield return each;
    }
  }
  public string Unset => "" + recent[0] + default(T);
  public IEnumerator<T> GetEnumerator() => Walk().Select(entry => entry.value).GetEnumerator();
  IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

interface IVisitor<out TResult> { TResult Visit<TNode>(TNode node) where TNode : class; }
class Namer : IVisitor<string> { public string Visit<TNode>(TNode node) where TNode : class => typeof(TNode).Name; }

struct Optional<T> {
  public readonly T value; public readonly bool has;
  public Optional(T value) { this.value = value; has = true; }
  public static implicit operator Optional<T>(T value) => new Optional<T>(value);
  public Optional<TOut> Map<TOut>(Func<T, TOut> change) => has ? change(value) : default(Optional<TOut>);
}

class Program {
  static void Main() {
    var tree = Tree<float>.Of(2.5f, 0.1f, 7, 3);
    Console.WriteLine(string.Join(" ", tree) + " " + tree.Last + " " + tree.Unset + Tree<string>.Of().Unset);
    Console.WriteLine(string.Join(" ", tree.Walk(Tree<float>.Order.Down, value => value > 1).Select(entry => $"{entry.value}@{entry.depth}")));
    IVisitor<object> visitor = new Namer();
    Console.WriteLine(visitor.Visit("text") + " " + visitor.Visit(visitor as Namer));
    Optional<int> some = 5, none = default;
    Console.WriteLine($"{some.Map(n => n / 2).value} {none.Map(n => n > 0).value} {none.value} {some.Equals(new Optional<int>(5))}");
  }
}
