using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

// Villagers choose work with LINQ, do it in routines, and announce it with events.
public class Village
{
    enum Good { Wood, Stone, Grain, Fish }

    class Site
    {
        public int X { get; set; }
        public int Y { get; set; }
        public Good Good { get; set; }
        public int Stock { get; set; }
    }

    class Villager
    {
        public string name;
        public int x, y, energy = 20;
        public Good trade;
        public IEnumerator routine;
        public readonly List<Good> bag = new List<Good>();

        public event Action<Villager, Good> Gathered;
        public event Action<Villager> Tired;

        public int DistanceTo(Site site) => Math.Abs(site.X - x) + Math.Abs(site.Y - y);

        public IEnumerator Work(Site site)
        {
            while (DistanceTo(site) > 0)
            {
                x += Math.Sign(site.X - x);
                y += Math.Sign(site.Y - y);
                yield return null;
            }
            if (site.Stock == 0) yield break;
            site.Stock--;
            bag.Add(site.Good);
            Gathered?.Invoke(this, site.Good);
            if (--energy == 0) Tired?.Invoke(this);
        }
    }

    readonly Random random = new Random(8);
    readonly List<Site> sites = new List<Site>();
    readonly List<Villager> villagers = new List<Villager>();
    readonly Dictionary<Good, int> store = new Dictionary<Good, int>();
    int gathered, rests, score;

    public static string Run()
    {
        var village = new Village();
        village.Settle();
        for (int day = 0; day < 120; day++)
        {
            village.Work();
            village.TakeStock();
        }
        var best = village.villagers.OrderByDescending(v => v.bag.Count).ThenBy(v => v.x).Take(3).Select(v => v.name);
        return $"{village.gathered} {village.rests} {village.score} {string.Join(",", best)}";
    }

    void Settle()
    {
        foreach (Good good in Enum.GetValues(typeof(Good))) store[good] = 0;
        sites.AddRange(Enumerable.Range(0, 80).Select(i => new Site { X = random.Next(40), Y = random.Next(40), Good = (Good)(i % 4), Stock = 5 }));
        for (int i = 0; i < 100; i++)
        {
            var villager = new Villager { name = "villager " + i, x = random.Next(40), y = random.Next(40), trade = (Good)random.Next(4) };
            villager.Gathered += (who, good) => store[good]++;
            villager.Gathered += OnGathered;
            villager.Tired += OnTired;
            villagers.Add(villager);
        }
    }

    void OnGathered(Villager villager, Good good)
    {
        gathered++;
    }

    void OnTired(Villager villager)
    {
        rests++;
        villager.energy = 20;
        villager.bag.RemoveAll(good => good != villager.trade);
    }

    void Work()
    {
        foreach (Villager villager in villagers)
        {
            if (villager.routine != null && villager.routine.MoveNext()) continue;
            Site site = sites
                .Where(s => s.Stock > 0 && s.Good == villager.trade)
                .OrderBy(s => villager.DistanceTo(s))
                .FirstOrDefault();
            if (site == null) site = sites.FirstOrDefault(s => s.Stock > 0);
            villager.routine = site == null ? null : villager.Work(site);
        }
    }

    void TakeStock()
    {
        foreach (Site site in sites.Where(s => s.Stock == 0).Take(8).ToList()) site.Stock = random.Next(3, 9);

        Good scarcest = store.OrderBy(pair => pair.Value).First().Key;
        var trades = villagers.GroupBy(v => v.trade).ToDictionary(group => group.Key, group => group.Count());
        Good commonest = trades.OrderByDescending(pair => pair.Value).Select(pair => pair.Key).First();
        villagers.Last(v => v.trade == commonest).trade = scarcest;

        score += villagers.Count(v => sites.Any(s => s.Stock > 4 && v.DistanceTo(s) < 3));
        score += villagers.SelectMany(v => v.bag).Count(good => good == scarcest);
        score += sites.Sum(s => s.Stock) + villagers.Max(v => v.energy);
        score += villagers.Select(v => v.x / 4).Distinct().Count();
    }
}
