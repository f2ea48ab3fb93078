using System;
using System.Collections.Generic;

class Owner { public Pet pet; public List<int> scores; public int[] slots; public Func<int> roll; public event Action Seen; public void See() => Seen?.Invoke(); }
class Pet { public string name; public int age; public Owner owner; public DateTime? born; public Pet Self() => this; }
enum Size { Small, Large }

class Program {
  static int calls;
  static Owner Get(Owner owner) { calls++; return owner; }

  static void Main() {
    Owner none = null, full = new Owner { pet = new Pet { age = 2 }, scores = new() { 5 }, slots = new[] { 7 }, roll = () => 6 };
    foreach (var owner in new[] { none, new Owner(), full }) {
      Get(owner)?.scores?.Add(9);
      Get(owner)?.See();
      int? age = owner?.pet?.Self().age, twice = age * 2;
      Console.WriteLine($"{age} {twice} {age > 1} {age <= 1} {age == null} {age == twice} {-age} {owner?.slots?[0]} {Get(owner)?.scores?[^1]} {owner?.roll?.Invoke()}");
      Console.WriteLine($"{owner?.pet?.name?.ToUpper().Length ?? -1} {owner?.pet == none?.pet} {(owner?.pet?.age).HasValue} {owner?.pet?.age.ToString("00")} {owner?.pet?.born?.Year} {(float?)age / 4}");
    }
    Size? size = null; bool? unknown = null; long? wide = calls;
    size ??= Size.Large; wide++; wide <<= 33;
    Console.WriteLine($"{size} {(int?)size} {unknown & false} {unknown | false} {!unknown} {unknown == true} {unknown ?? true} {wide} {size.GetValueOrDefault()} {size is Size.Large}");
    var cache = new Dictionary<int, List<int>> { [0] = null };
    (cache[0] ??= new List<int>()).Add(calls);
    Console.WriteLine(cache[0][0]);
  }
}
