using System;

struct Point { public float x; public int hits; public void Hit() { hits++; } }

interface IStore<T> { ref T At(int index); ref T First { get; } }

class Pool<T> : IStore<T>
{
    readonly T[] items = new T[4];
    public ref T At(int index) => ref items[index];
    public ref T First => ref items[0];
    public ref T this[int index] => ref items[index];
    public void Put(int index, T value) { items[index] = value; }
}

class Single : IStore<Point>
{
    Point only;
    public ref Point At(int index) => ref only;
    public ref Point First => ref only;
}

class Link
{
    Link next;
    Point place;
    public string tag;
    public ref Link Next => ref next;
    public ref Point Place => ref place;
    public ref readonly Point Seen => ref place;
    static int total;
    public static ref int Total => ref total;
}

delegate ref int Picker(int[] items);

static class Program
{
    static void Double(ref int value) { value *= 2; }

    static void Main()
    {
        var a = new Link { tag = "a" };
        a.Next = new Link { tag = "b" };
        ref Link slot = ref a.Next;
        slot = new Link { tag = slot.tag + "c" };
        Console.WriteLine(a.Next.tag);

        var before = a.Place;
        a.Place.x += 0.1f;
        a.Place.Hit();
        a.Seen.Hit();
        Console.WriteLine($"{before.hits} {a.Place.hits} {a.Seen.x}");
        a.Place = before;
        a.Place.Hit();
        Console.WriteLine($"{before.hits} {a.Place.hits}");
        Link.Total += 4;
        Double(ref Link.Total);
        Console.WriteLine(Link.Total);

        var pool = new Pool<Point>();
        var seed = new Point { hits = 1 };
        pool.Put(0, seed);
        pool[1] = seed;
        ref var first = ref pool.At(0);
        first.hits += 10;
        pool[1].Hit();
        var copy = pool.First;
        pool.First.hits++;
        Console.WriteLine($"{seed.hits} {pool[0].hits} {pool[1].hits} {pool[2].hits} {copy.hits}");
        pool.Put(0, seed);
        Console.WriteLine(first.hits);

        foreach (var store in new IStore<Point>[] { pool, new Single() })
        {
            store.At(0) = seed;
            store.First.hits += 5;
            Console.WriteLine($"{store.At(0).hits} {seed.hits}");
        }

        var numbers = new Pool<int>();
        numbers[2] = 4;
        numbers[2]++;
        Double(ref numbers[2]);
        Console.WriteLine(numbers[2]);

        Picker last = items => ref items[items.Length - 1];
        var list = new[] { 1, 2 };
        last(list) = 8;
        Double(ref last(list));
        Console.WriteLine(list[1] + last(list));
    }
}
