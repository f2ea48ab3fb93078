using System;
using System.Collections.Generic;
using System.Linq;

struct Vec {
  public double x, y;
  public Vec(double x, double y) { this.x = x; this.y = y; }
  public Vec(double both) : this(both, both) { }
  public static Vec Zero => default;
  public static readonly Vec Up = new Vec(0, 1);
  public double this[int axis] { get => axis == 0 ? x : y; set { if (axis == 0) x = value; else y = value; } }
  public static Vec operator +(Vec a, Vec b) { a.x += b.x; a.y += b.y; return a; }
  public static Vec operator *(Vec a, double k) => new Vec(a.x * k, a.y * k);
  public static Vec Longer(Vec a, Vec b) => a.x * a.x + a.y * a.y >= b.x * b.x + b.y * b.y ? a : b;
  public Vec Flipped() { var copy = this; copy.y = -y; return copy; }
  public void Flip() => this = Flipped();
  public override string ToString() => $"({x:0.#};{y:0.#})";
}

struct Particle { public Vec at, speed; public int life; public void Step() { at += speed; speed.y -= 1; life--; } }

class Program {
  static Vec home = Vec.Up;
  static Vec? target;
  static Vec Home => home;

  static void Main() {
    var all = new Particle[3];
    var start = Vec.Up;
    for (int i = 0; i < all.Length; i++) { start.x = i; all[i].at = all[i].speed = start; all[i].life = i + 1; }
    var trail = new List<Vec>();
    var first = all.First();
    var snapshot = all.Where(p => p.life > 1).ToList();
    var byLife = all.ToDictionary(p => p.life);
    foreach (var round in new[] { 0, 1 }) for (int i = 0; i < all.Length; i++) { all[i].Step(); trail.Add(all[i].speed); }
    Console.WriteLine($"{string.Concat(trail)} {first.at} {snapshot[0].at} {byLife[3].speed} {Vec.Up} {start}");
    var longest = Vec.Longer(home, Vec.Zero);
    longest[1] *= 4; longest[0]++;
    Home.Flip(); Vec.Up.Flip();
    Console.WriteLine($"{longest} {home} {Vec.Up}");
    target = home;
    home.Flip();
    var aim = target.Value; aim.x = 8;
    var other = target ?? Vec.Zero; other.y = 9;
    Console.WriteLine($"{target} {home} {aim} {other} {target?.x} {new Vec(2) + home} {home}");
    Vec last = default;
    var seen = new List<Vec>();
    foreach (var each in trail) { seen.Add(last); last.x += each.x; }
    (Vec a, Vec b) pair = (last, last);
    pair.a.x = 0; last.y = 5;
    var (left, right) = pair; left.y = 3;
    Console.WriteLine(string.Concat(seen) + pair + left + right);
    Array.Sort(all, (p, q) => q.life - p.life);
    Array.Resize(ref all, 4);
    all[3].at.x = 7; all[0] = all[3]; all[0].at.y = 1;
    Console.WriteLine(string.Concat(all.Select(p => p.at)));
  }
}
