using System;

struct Point
{
    public int x;
    public static Point operator +(Point a, Point b) => new Point { x = a.x + b.x };
}

struct Body { public Point place; }
class Unit { public int health; }

static class Program
{
    static Point total = new Point { x = 1 };
    static Unit first = new Unit(), second = new Unit(), current;

    static Point Reset() { total.x = 100; return new Point { x = 2 }; }
    static int Next() { current = second; return 9; }
    static int Look(in Point seen) { total = new Point { x = 7 }; return seen.x; }

    static void Main()
    {
        total += Reset();
        Console.WriteLine(total.x);
        Console.WriteLine(Look(in total));

        current = first;
        int turn;
        (current.health, turn) = (Next(), 1);
        Console.WriteLine($"{first.health} {second.health} {turn}");

        var body = new Body();
        ref Point place = ref body.place;
        var before = body;
        place.x = 3;
        Console.WriteLine($"{before.place.x} {body.place.x}");
        body = before;
        Console.WriteLine(place.x);

        char last = char.MaxValue;
        try { checked { last++; } } catch (OverflowException) { Console.WriteLine("overflow"); }
    }
}
