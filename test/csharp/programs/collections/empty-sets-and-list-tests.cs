using System;
using System.Collections;
using System.Collections.Generic;

class Program {
  static T Least<T>(SortedSet<T> set) => set.Min;

  static void Main() {
    var numbers = new SortedSet<int>();
    Console.WriteLine($"{numbers.Min} {numbers.Max + 1} {numbers.Min == 0} {Least(numbers)} {new SortedSet<long>().Max + 1}");
    Console.WriteLine($"{new SortedSet<string>().Min == null} {new SortedSet<TimeSpan>().Max} {new SortedSet<int> { 4, 2 }.Min}");
    object[] all = {
      new int[1], new List<int>(), new ArrayList(), new List<int>().AsReadOnly(), new Dictionary<int, int>(),
      new SortedList<int, int>(), new Hashtable(), new HashSet<int>(), new Queue<int>(), new LinkedList<int>(), "text",
    };
    foreach (var each in all) Console.WriteLine($"{each is IList} {each as IList != null}");
  }
}
