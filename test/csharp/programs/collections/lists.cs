using System;
using System.Collections.Generic;

class Program {
  static void Main() {
    var list = new List<int>(10) { 5, 30, 4 };
    list.Insert(1, 100);
    list.AddRange(new[] { 4, 9 });
    list.InsertRange(0, list.GetRange(3, 2));
    Console.WriteLine(string.Join(" ", list));
    Console.WriteLine(string.Join(" ", list.Remove(100), list.Remove(77), list.IndexOf(4), list.LastIndexOf(4), list.Contains(9), list.Count));
    Console.WriteLine(string.Join(" ", list.Find(n => n > 5), list.Find(n => n > 99), list.FindIndex(n => n == 5), list.FindLast(n => n < 9)));
    Console.WriteLine(string.Join(" ", list.Exists(n => n < 0), list.TrueForAll(n => n > 0), list.RemoveAll(n => n == 4)));
    list.Sort();
    Console.WriteLine(string.Join(" ", list) + " " + list.BinarySearch(9));
    list.Reverse();
    list.RemoveRange(0, 1);
    Console.WriteLine(string.Join(" ", list.ConvertAll(n => "#" + n)) + " " + string.Join(" ", list.FindAll(n => n > 5)));
    list.Clear();
    Console.WriteLine(list.Count);
  }
}
