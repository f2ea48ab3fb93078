using System.Collections.Generic;

// Seeds, world generation and a transposition table, all on 64-bit numbers.
public class Hashes
{
    class XorShift
    {
        ulong first, second;

        public XorShift(ulong seed)
        {
            first = SplitMix(ref seed);
            second = SplitMix(ref seed);
        }

        public ulong Next()
        {
            ulong a = first, b = second;
            first = b;
            a ^= a << 23;
            second = a ^ b ^ (a >> 17) ^ (b >> 26);
            return second + b;
        }

        public int Below(int limit) => (int)(Next() % (ulong)limit);
    }

    const ulong FnvOffset = 14695981039346656037UL;
    const ulong FnvPrime = 1099511628211UL;
    const int Squares = 64;
    const int Pieces = 12;

    static ulong SplitMix(ref ulong state)
    {
        state += 0x9E3779B97F4A7C15UL;
        ulong z = state;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL;
        return z ^ (z >> 31);
    }

    static ulong Fnv(string text)
    {
        ulong hash = FnvOffset;
        foreach (char letter in text)
        {
            hash ^= letter;
            hash *= FnvPrime;
        }
        return hash;
    }

    static long ChunkKey(int x, int y)
    {
        return ((long)x << 32) | (uint)y;
    }

    static double Noise(long seed, int x, int y)
    {
        long hash = seed + x * 374761393L + y * 668265263L;
        hash = (hash ^ (hash >> 13)) * 1274126177L;
        hash ^= hash >> 16;
        return (hash & 0xFFFFFF) / (double)0x1000000;
    }

    public static string Run()
    {
        return $"{NameItems()} {GrowForest(20240607L)} {PlayGames(new XorShift(42))}";
    }

    static ulong NameItems()
    {
        string[] kinds = { "sword of embers", "shield of the north", "potion", "scroll of recall" };
        ulong all = 0;
        for (int i = 0; i < 4000; i++)
        {
            ulong seed = Fnv(kinds[i % kinds.Length] + "#" + i);
            all ^= SplitMix(ref seed);
        }
        return all;
    }

    static long GrowForest(long seed)
    {
        var trees = new Dictionary<long, int>();
        for (int x = -100; x < 100; x++)
        {
            for (int y = -100; y < 100; y++)
            {
                if (Noise(seed, x, y) < 0.7) continue;
                long key = ChunkKey(x >> 4, y >> 4);
                trees[key] = trees.TryGetValue(key, out int count) ? count + 1 : 1;
            }
        }
        long total = 0;
        foreach (var chunk in trees) total += chunk.Key % 1000003 * chunk.Value;
        return total;
    }

    static int PlayGames(XorShift random)
    {
        var keys = new ulong[Squares * Pieces];
        for (int i = 0; i < keys.Length; i++) keys[i] = random.Next();

        var seen = new HashSet<ulong>();
        int repeats = 0;
        for (int game = 0; game < 400; game++)
        {
            var board = new int[Squares];
            ulong hash = 0, occupied = 0;
            for (int move = 0; move < 50; move++)
            {
                int square = random.Below(Squares);
                if ((occupied & (1UL << square)) == 0) board[square] = random.Below(Pieces);
                occupied ^= 1UL << square;
                hash ^= keys[square * Pieces + board[square]];
                if (!seen.Add(hash)) repeats++;
            }
            for (; occupied != 0; occupied &= occupied - 1) repeats++;
        }
        return repeats;
    }
}
