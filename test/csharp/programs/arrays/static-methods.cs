using System;

class Program {
  static void Main() {
    int[] values = { 30, 4, 100, 21 };
    Array.Sort(values);
    Console.WriteLine(string.Join(" ", values) + " " + Array.BinarySearch(values, 30) + " " + Array.BinarySearch(values, 5));
    Array.Reverse(values);
    var old = values;
    Array.Resize(ref values, 6);
    Console.WriteLine(string.Join(" ", values) + " " + old.Length + " " + Array.IndexOf(values, 21));
    Array.Copy(values, 0, values, 1, 4);
    Array.Clear(values, 0, 1);
    Console.WriteLine(string.Join(" ", values));
    old.CopyTo(values, 2);
    Console.WriteLine(string.Join(" ", Array.Find(values, v => v > 500), Array.FindIndex(values, v => v == 30), Array.Exists(values, v => v == 4)));
    Console.WriteLine(string.Join(" ", Array.ConvertAll(Array.FindAll(values, v => v > 25), v => v / 8.0)));
    Array.Fill(values, 1);
    string[] names = { "b", "c", "a" };
    Array.Sort(names, (a, b) => b.CompareTo(a));
    Console.WriteLine(string.Join(" ", values) + " " + string.Join(" ", names) + " " + Array.Empty<int>().Length);
  }
}
