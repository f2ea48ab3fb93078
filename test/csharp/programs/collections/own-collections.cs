using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.Linq;

class Bag : Collection<float> {
  protected override void InsertItem(int index, float item) { Console.WriteLine("in " + item); base.InsertItem(index, item); }
  protected override void RemoveItem(int index) { Console.WriteLine("out " + this[index]); base.RemoveItem(index); }
  protected override void SetItem(int index, float item) { Items[index] = item * 2; }
}

class Counted : ArrayList {
  public override int Add(object value) { return base.Add(value) + 10; }
}

class Loud : List<int>, IEnumerable<int> {
  public new IEnumerator<int> GetEnumerator() { Console.WriteLine("pass"); return base.GetEnumerator(); }
}

class Everything : ICollection<int> {
  class Pass : IEnumerator<int> {
    public int Current { get; private set; }
    object IEnumerator.Current => Current;
    public bool MoveNext() => ++Current < 3;
    public void Reset() { Current = 0; }
    public void Dispose() { Console.WriteLine("disposed"); }
  }
  public int Count => 2;
  public bool IsReadOnly => true;
  public void Add(int item) { }
  public void Clear() { }
  public bool Remove(int item) => false;
  public bool Contains(int item) => true;
  public void CopyTo(int[] array, int index) { array[index] = 7; }
  public IEnumerator<int> GetEnumerator() => new Pass();
  IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

static class Program {
  static void Log(object value) => Console.WriteLine(value);
  static IEnumerator Steps() { try { yield return 1; } finally { Log("finally"); } }
  static T Before<T>(List<T> items) => items.GetEnumerator().Current;

  static void Heard(object sender, NotifyCollectionChangedEventArgs e) =>
    Log($"{e.Action} {e.NewItems?[0]} {e.NewStartingIndex} {e.OldItems?[0]} {e.OldStartingIndex}");

  static void Main() {
    var watched = new ObservableCollection<float>(new[] { 0.5f });
    watched.CollectionChanged += Heard;
    Log(((object)watched is Collection<float>) + " " + ((object)watched is IList<int>));
    watched.Add(0.1f);
    watched[0] = 0.7f;
    watched.Move(0, 1);
    watched.Remove(0.1f);
    watched.Clear();
    watched.CollectionChanged += (sender, e) => watched.Clear();
    try { watched.Add(1); } catch (InvalidOperationException) { Log("busy"); }

    var bag = new Bag { 0.1f, 2 };
    bag[1] = 3;
    bag.Remove(0.1f);
    ((IList<float>)bag).Add(1);
    Log(bag.Sum());
    try { bag.RemoveAt(2); } catch (ArgumentOutOfRangeException) { Log("no such index"); }
    Log(new Counted().Add("a"));
    foreach (var each in new Loud { 4 }) Log(each);

    ICollection<int> all = new Everything();
    var copy = new int[2];
    all.CopyTo(copy, 1);
    Log(copy[1] + " " + Enumerable.Contains(all, 99));
    var pass = all.GetEnumerator();
    pass.MoveNext();
    pass.Reset();
    Log(pass.Current);
    foreach (var each in all) break;

    var numbers = new List<int> { 4 }.GetEnumerator();
    while (numbers.MoveNext()) Log(numbers.Current);
    Log(numbers.Current + " " + Before(new List<bool> { true }) + " " + new Dictionary<int, int> { [1] = 2 }.GetEnumerator().Current.Key);
    var steps = Steps();
    steps.MoveNext();
    (steps as IDisposable)?.Dispose();
  }
}
