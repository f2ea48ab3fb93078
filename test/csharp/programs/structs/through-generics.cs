using System;
using System.Linq;

struct Point { public int x; }

class Slot<T> {
  T value;
  public void Put(T item) { value = item; }
  public T Take() => value;
}

class Program {
  static T[] Repeat<T>(T item, int count) {
    var result = new T[count];
    for (int i = 0; i < count; i++) result[i] = item;
    return result;
  }

  static void Main() {
    var p = new Point { x = 1 };
    var slot = new Slot<Point>();
    Console.WriteLine(slot.Take().x);
    slot.Put(p);
    p.x = 2;
    var taken = slot.Take();
    taken.x = 3;
    Console.WriteLine(slot.Take().x);
    var many = Repeat(p, 2);
    many[0].x = 9;
    Console.WriteLine(many[1].x + " " + p.x);
  }
}
