using System;

abstract class Shape {
  public abstract event Action Changed;
  public abstract double Size { get; set; }
  public abstract int this[string key] { get; }
  protected internal virtual string Name => GetType().Name;
  public static int count;
  protected Shape() { count++; }
  protected static string Quote(string text) => "'" + text + "'";
}

class Square : Shape {
  public override event Action Changed;
  double side;
  public override double Size { get { return side * side; } set { side = Math.Sqrt(value); Changed?.Invoke(); } }
  public override int this[string key] => key.Length;
  public int this[int a, int b] => a * b;
  public new static string count = "hidden";
  public class Builder { public Square Build() => new Square { side = 3 }; }
}

class Cube : Square {
  public override double Size => base.Size * 6;
  public sealed override int this[string key] => base[key] + 1;
  protected internal override string Name => Quote(base.Name);
  public override bool Equals(object other) => other is Cube cube && cube.Size == Size || base.Equals(other);
  public override int GetHashCode() => 1;
  public override string ToString() => base.ToString() + "!";
}

class Program {
  static void Main() {
    Shape cube = new Cube();
    cube.Changed += () => Console.WriteLine("changed");
    cube.Size = 4;
    cube.Size /= 6;
    Console.WriteLine($"{cube.Size} {cube["ab"]} {((Square)cube)[2, 3]} {cube.Name} {cube} {new Square.Builder().Build().Size}");
    Console.WriteLine($"{Shape.count} {Square.count} {cube.Equals(new Cube())} {cube.Equals(cube)} {Equals(cube, null)}");
  }
}
