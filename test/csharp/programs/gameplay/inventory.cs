using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using static System.Math;
using Counts = System.Collections.Generic.Dictionary<string, int>;

namespace Shop.Items {
  [Flags] public enum Trait : byte { None = 0, Sharp = 1, Heavy = 1 << 1, Magic = 1 << 2, Fine = Sharp | Magic }

  public abstract class Item : IComparable<Item> {
    static int nextId = 100;
    public int Id { get; } = nextId++;
    public string Name { get; init; }
    public Trait Traits { get; set; }
    public abstract decimal Price { get; }
    public virtual string Describe(bool brief = true) => brief ? Name : $"{Name,-8}|{Price,7:0.00}|{Traits}";
    public int CompareTo(Item other) => other is null ? 1 : Price.CompareTo(other.Price);
  }

  public sealed class Sword : Item {
    public int Damage = 3;
    public override decimal Price => Damage * 2.5m + (Traits.HasFlag(Trait.Magic) ? 10 : 0);
    public override string Describe(bool brief = false) => base.Describe(brief) + "!";
  }

  public class Potion : Item { public override decimal Price => 4; public int? Doses; }
}

namespace Shop {
  using Items;

  static class Extensions {
    public static void Bump<TKey>(this Dictionary<TKey, int> counts, TKey key, int by = 1) {
      counts.TryGetValue(key, out int count);
      counts[key] = count + by;
    }
    public static T Pick<T>(this IList<T> list, int turn) => list.Count == 0 ? default : list[turn % list.Count];
    public static IEnumerable<(int index, T item)> Indexed<T>(this IEnumerable<T> items) => items.Select((item, index) => (index, item));
  }

  class Program {
    static void Main() {
      var items = new List<Item> { new Sword { Name = "saber", Traits = Trait.Fine }, new Potion { Name = "tonic", Doses = 2 }, new Sword { Name = "club", Damage = 1, Traits = Trait.Heavy | Trait.Sharp } };
      items.Sort();
      var text = new StringBuilder();
      foreach (var (index, item) in items.Indexed()) text.Append(index).Append(' ').AppendFormat("{0} #{1:D4} ", item.Describe(false), item.Id).Append(item.Traits & ~Trait.Sharp).Append(1.5f).AppendLine();
      Console.Write(text);
      Console.WriteLine(items[0].Describe() + ((Sword)items[0]).Describe());
      var counts = new Counts();
      foreach (var item in items) counts.Bump(item.GetType().Name, by: Max(1, (item as Potion)?.Doses ?? 0));
      foreach (var (name, count) in counts.OrderByDescending(pair => pair.Key)) Console.WriteLine($"{name}: {count}");
      Console.WriteLine(items.OfType<Sword>().Sum(sword => sword.Price).ToString("F2") + " " + items.Max().Name + " " + items.Pick(7).Name + " " + new int[0].Pick(1) + " " + items.Average(item => item.Id));
      items.RemoveAll(item => item is Sword { Damage: < 2 } or Potion { Doses: null });
      Console.WriteLine(string.Join(",", items.ConvertAll(item => item.Name).ToArray()) + items.Any(item => (item.Traits & Trait.Heavy) != 0));
    }
  }
}
