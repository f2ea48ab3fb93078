using System;

abstract class Store {
  public abstract T Or<T>(T? value, T otherwise) where T : struct;
  public string this[object key] => "public";
  protected string this[int key] => "protected";
}

class Memory : Store {
  public override T Or<T>(T? value, T otherwise) => value ?? otherwise;
  public string Compare(Store other) => this[1] + " " + other[1];
}

class Program {
  static void Main() {
    Store store = new Memory();
    Console.WriteLine($"{store.Or(null, 2)} {store.Or<int>(1, 2)} {new Memory().Compare(store)}");
  }
}
