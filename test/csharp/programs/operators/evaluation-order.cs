using System;
using System.Collections.Generic;

class Box { public int value; public int Property { get; set; } }

class Program {
  static readonly Box box = new Box();
  static int[] array = { 10, 20, 30 };
  static Box GetBox() { Console.WriteLine("box"); return box; }
  static bool Say(bool value) { Console.WriteLine("say " + value); return value; }

  static void Main() {
    int i = 0;
    array[i++] += 5;
    array[i++] /= 3;
    array[i] = i = 0;
    Console.WriteLine(string.Join(" ", array));
    GetBox().value += 7;
    GetBox().value /= 2;
    Console.WriteLine(GetBox().Property++ + box.value);
    var list = new List<int> { 1, 2 };
    list[i++] *= 9;
    Console.WriteLine(string.Join(" ", list) + " " + (i++ + ++i));
    Console.WriteLine(Say(false) && Say(true));
    Console.WriteLine(Say(false) & Say(true));
    bool changed = true;
    changed |= Say(false);
    changed ^= true;
    Console.WriteLine(changed);
  }
}
