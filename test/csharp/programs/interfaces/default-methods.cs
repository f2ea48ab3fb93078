using System;

interface IGreeter {
  string Name { get; }
  string Greet() => "Hello from " + Name;
}

class Quiet : IGreeter {
  public string Name => "quiet";
}

class Loud : IGreeter {
  public string Name => "loud";
  public string Greet() => "HEY";
}

class Program {
  static void Main() {
    foreach (var greeter in new IGreeter[] { new Quiet(), new Loud() }) Console.WriteLine(greeter.Greet());
  }
}
