using System;
using System.Collections.Generic;
using System.Linq;

T Empty<T>() => default;
T Read<T>(object value) => (T)value;
bool Find<T>(Dictionary<int, T> table, out T value) => table.TryGetValue(1, out value);
string Show<T>(IEnumerable<T> items) => string.Join(" ", items);

var prices = new Dictionary<Item, float> { [Item.Bow] = 0.1f * 3 };
Console.WriteLine($"{Show(prices)} {string.Join(" ", prices)} {(object)prices.First()} {prices.First().ToString()}");
Console.WriteLine(prices.FirstOrDefault(pair => pair.Value > 9).Key);
Console.WriteLine($"{Show(new[] { (Item.Bow, (1, Item.Axe)) })} {(object)(Item.Bow, 'c')}");
Console.WriteLine($"{Empty<int?>() == null} {Empty<(int, Item)>()} {Empty<DateTime>().Year} {Read<int?>(null) == null}");
Console.WriteLine($"{Find(new Dictionary<int, int>(), out var missing)} {missing + 1}");
try { Console.WriteLine((int?)(object)1.5f); } catch (InvalidCastException) { Console.WriteLine("no int"); }

enum Item { Axe, Bow }
