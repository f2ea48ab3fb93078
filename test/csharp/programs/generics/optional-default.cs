using System;

struct Cell {
  public int x;
}

class Slot<T> {
  public T value;
  public Slot(T first = default) => value = first;
}

class Program {
  static T Fallback<T>(string key, T otherwise = default) => otherwise;
  static T Relay<T>() => Fallback<T>("relayed");

  static void Main() {
    Console.WriteLine($"{Fallback<int>("hp") + 1} {Fallback<bool>("on")} {Fallback<Cell>("at").x} {Fallback<string>("name") == null}");
    Console.WriteLine($"{Relay<long>()} {new Slot<float>().value} {new Slot<(int, bool)>().value}");
  }
}
