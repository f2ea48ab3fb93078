using System;
using System.Collections.Generic;

struct Vec
{
    public int x, y;
    public Vec(int x, int y) { this.x = x; this.y = y; }
    public static Vec operator +(Vec a, Vec b) => new Vec(a.x + b.x, a.y + b.y);
    public override string ToString() => $"({x}, {y})";
}

struct Body
{
    public Vec position, velocity;
    public void Step() { position += velocity; }
    public int Take(Vec other) { position.x++; return other.x; }
}

struct Segment
{
    public Vec from, to;
    public Segment(Vec from, Vec to) { this.from = from; this.to = to; }
}

struct Ray
{
    public Vec origin, end;
    public Ray(Vec origin, int length) { this.origin = origin; end = this.origin + new Vec(length, 0); }
}

class Program
{
    static Body[] bodies = new Body[2];
    static List<Vec> kept = new List<Vec>();

    static int Push() => bodies[0].position.x += 10;
    static int Late(Body body) { Push(); return body.position.x; }
    static int Through(Vec value, ref int part) { part++; return value.x; }
    static void Keep(Body body) { Vec position = body.position; kept.Add(position); }
    static Vec Shared() { Vec made = default; made.x = 1; kept.Add(made); return made; }
    static Body Reverse() { Array.Reverse(bodies); return new Body { velocity = new Vec(7, 7) }; }

    static void Main()
    {
        bodies[0].velocity = new Vec(1, 2);
        Body before = bodies[0];
        bodies[0].Step();
        Console.WriteLine($"{before.position} {bodies[0].position}");

        Body outer = bodies[0];
        Vec inner = outer.position;
        bodies[0] = default;
        Console.WriteLine(inner);

        Console.WriteLine(Late(bodies[0]));
        Console.WriteLine(Through(bodies[0].position, ref bodies[0].position.x));
        Console.WriteLine(bodies[0].Take(bodies[0].position));
        Console.WriteLine(bodies[0].position + new Vec(Push(), 0));
        foreach (Body body in bodies) { Push(); Console.WriteLine(body.position); }

        Keep(bodies[0]);
        Push();
        Vec moved = Shared();
        moved.x = 2;
        Console.WriteLine($"{string.Join(" ", kept)} {moved}");

        Body[] part = bodies[..1];
        part[0] = default;
        Console.WriteLine(bodies[0].position);

        bodies[0] = Reverse();
        Console.WriteLine($"{bodies[0].velocity} {bodies[1].position}");
        Console.WriteLine($"{new Segment().to} {new Segment(moved, inner).to} {new Ray().origin} {new Ray(inner, 3).end}");
    }
}
