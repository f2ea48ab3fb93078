using System;

class Resource : IDisposable {
  readonly string name;
  public Resource(string name) { this.name = name; Console.WriteLine("open " + name); }
  public void Dispose() => Console.WriteLine("close " + name);
}

class Program {
  static readonly object gate = new object();
  static int Work() {
    using var first = new Resource("first");
    using var second = new Resource("second");
    lock (gate) { return 1; }
  }

  static void Main() {
    using (Resource a = new Resource("a"), b = new Resource("b")) Console.WriteLine("inside");
    Console.WriteLine(Work());
    try {
      using (new Resource("c")) throw new Exception("thrown");
    } catch (Exception e) {
      Console.WriteLine(e.Message);
    }
    using (Resource none = null) Console.WriteLine("null is allowed");
  }
}
