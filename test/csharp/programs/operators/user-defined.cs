using System;

struct Vec {
  public int x, y;
  public Vec(int x, int y) { this.x = x; this.y = y; }
  public static Vec operator +(Vec a, Vec b) { a.x += b.x; a.y += b.y; return a; }
  public static Vec operator -(Vec a) => new Vec(-a.x, -a.y);
  public static Vec operator -(Vec a, Vec b) => a + -b;
  public static Vec operator *(Vec a, int k) => new Vec(a.x * k, a.y * k);
  public static Vec operator *(int k, Vec a) => a * k;
  public static int operator *(Vec a, Vec b) => a.x * b.x + a.y * b.y;
  public static Vec operator ++(Vec a) => a + new Vec(1, 1);
  public static bool operator ==(Vec a, Vec b) => a.x == b.x && a.y == b.y;
  public static bool operator !=(Vec a, Vec b) => !(a == b);
  public static bool operator <(Vec a, Vec b) => a * a < b * b;
  public static bool operator >(Vec a, Vec b) => b < a;
  public override string ToString() => $"({x}, {y})";
}

class Program {
  static void Main() {
    Vec a = new Vec(1, 2), b = new Vec(3, 4);
    Console.WriteLine(a + b * 2 - 3 * a);
    Console.WriteLine(a + " " + a * b);
    a += b;
    var old = a++;
    Console.WriteLine($"{old} {a} {a == new Vec(5, 7)} {a != b} {a > b}");
  }
}
