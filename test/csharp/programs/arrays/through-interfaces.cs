using System;
using System.Collections.Generic;

class Program {
  static int Ends(IReadOnlyList<int> items) => items[0] + items[items.Count - 1];
  static void Swap<T>(IList<T> items) { T first = items[0]; items[0] = items[1]; items[1] = first; }
  static string Has(ICollection<int> items) => items.Count + " " + items.Contains(2);

  static void Main() {
    int[] array = { 1, 2, 4 };
    var list = new List<int> { 5, 6 };
    Swap(array);
    Swap(list);
    Console.WriteLine(string.Join(" ", Ends(array), Ends(list), Ends(list.AsReadOnly())));
    Console.WriteLine(string.Join(" ", Has(array), Has(list), Has(new HashSet<int> { 2 })));
    IDictionary<string, int> map = new Dictionary<string, int>();
    map["a"] = 1;
    IReadOnlyDictionary<string, int> view = (Dictionary<string, int>)map;
    Console.WriteLine(view["a"] + " " + view.ContainsKey("b"));
    object thing = array;
    Console.WriteLine(string.Join(" ", thing is int[], thing is IEnumerable<int>, thing is List<int>));
  }
}
