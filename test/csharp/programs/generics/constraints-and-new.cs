using System;
using System.Collections.Generic;

interface IResettable { void Reset(); }

class Bullet : IResettable {
  public int age;
  public void Reset() => age = 0;
}

class Pool<T> where T : class, IResettable, new() {
  readonly Stack<T> free = new Stack<T>();
  public int Made { get; private set; }

  public T Get() {
    if (free.Count > 0) return free.Pop();
    Made++;
    return new T();
  }

  public void Release(T item) { item.Reset(); free.Push(item); }
}

class BulletPool : Pool<Bullet> { }

class Program {
  static T Largest<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) >= 0 ? a : b;

  static void Main() {
    var pool = new BulletPool();
    var first = pool.Get();
    first.age = 3;
    pool.Release(first);
    Console.WriteLine($"{pool.Get() == first} {first.age} {pool.Get() == first} {pool.Made}");
    Console.WriteLine(Largest(3, 12) + " " + Largest("pear", "apple"));
  }
}
