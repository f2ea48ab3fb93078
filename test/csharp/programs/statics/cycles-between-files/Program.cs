using System;

class Program {
  static void Main() {
    Console.WriteLine(Animal.Default.Speak());
    Console.WriteLine(Animal.Make(false).Speak());
  }
}
