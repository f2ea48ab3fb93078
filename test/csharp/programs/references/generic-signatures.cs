using System;

struct Point { public int x, y; }

abstract class Filler<T>
{
    public abstract void Fill(ref T target);
    public T Make(T seed) { Fill(ref seed); return seed; }
}

class PointFiller : Filler<Point> { public override void Fill(ref Point target) { target.x = 5; } }

interface IReader<T> { bool TryRead(out T value); }
interface IPoints { bool TryRead(out Point value); }

class Reader : IReader<Point>, IPoints
{
    Point stored = new Point { x = 1, y = 2 };
    public bool TryRead(out Point value) { value = stored; value.y++; return true; }
}

delegate void Change<T>(ref T value);
delegate void Pair(ref Point a, ref Point b);

static class Program
{
    static void Swap<T>(ref T a, ref T b) { var t = a; a = b; b = t; }
    static void Lift(ref Point p) { p.y += 100; }
    static T Read<T>(IReader<T> reader) { reader.TryRead(out T value); return value; }
    static void Each<T>(T[] items, Change<T> change) { for (int i = 0; i < items.Length; i++) change(ref items[i]); }

    static void Main()
    {
        var seed = new Point { y = 1 };
        var made = new PointFiller().Make(seed);
        Console.WriteLine($"{seed.x} {made.x} {made.y}");
        var shared = seed;
        new PointFiller().Fill(ref seed);
        Console.WriteLine($"{seed.x} {shared.x}");

        var reader = new Reader();
        ((IPoints)reader).TryRead(out var direct);
        Console.WriteLine($"{direct.y} {Read(reader).y} {Read(reader).y}");

        var points = new[] { shared, shared };
        Each(points, (ref Point p) => p.x += 2);
        Each(points, Lift);
        Lift(ref points[0]);
        Console.WriteLine($"{points[0].x} {points[0].y} {points[1].x} {points[1].y} {shared.y}");

        Pair swap = Swap;
        swap(ref seed, ref shared);
        seed.y = 50;
        Console.WriteLine($"{seed.x} {shared.x} {shared.y}");
    }
}
