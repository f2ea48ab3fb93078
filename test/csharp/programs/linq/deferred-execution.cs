using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Main() {
    var source = new List<int> { 1, 2, 3 };
    int limit = 1;
    var query = source.Where(n => { Console.WriteLine("test " + n); return n > limit; }).Select(n => n * 10);
    Console.WriteLine("built");
    Console.WriteLine(query.First());
    var frozen = query.ToList();
    source.Add(4);
    limit = 3;
    Console.WriteLine(string.Join(" ", query));
    Console.WriteLine(string.Join(" ", frozen));
  }
}
