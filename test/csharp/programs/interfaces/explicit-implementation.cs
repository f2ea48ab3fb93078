using System;

interface IWalker { string Move(); int Speed { get; } }
interface ISwimmer { string Move(); }

class Duck : IWalker, ISwimmer {
  string IWalker.Move() => "waddle";
  string ISwimmer.Move() => "paddle";
  int IWalker.Speed => 2;
  public string Move() => "fly";
}

class Dog : IWalker, ISwimmer {
  public string Move() => "run";
  public int Speed { get; set; } = 5;
}

class Program {
  static void Main() {
    Console.WriteLine(new Duck().Move());
    foreach (IWalker walker in new IWalker[] { new Duck(), new Dog() })
      Console.WriteLine(walker.Move() + " " + ((ISwimmer)walker).Move() + " " + walker.Speed);
  }
}
