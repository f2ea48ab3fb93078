using System;
using System.Collections.Generic;
using System.Linq;

class Tree {
  int visits;

  public int Walk(int depth) {
    int leaves = 0;
    Visit(depth);
    return leaves * 100 + visits + Evens().Sum();

    void Visit(int level) {
      visits++;
      if (level == 0) { leaves++; return; }
      Visit(level - 1);
      Visit(level - 1);
    }

    IEnumerable<int> Evens() { yield return visits * 2000; }
  }
}

class Program {
  static void Main() {
    Console.WriteLine(new Tree().Walk(3));
    static T Pick<T>(T a, T b, bool first = true) => first ? a : b;
    bool Even(int n) => n == 0 || Odd(n - 1);
    bool Odd(int n) => n != 0 && Even(n - 1);
    Console.WriteLine(Pick("a", "b", false) + Even(7));
  }
}
