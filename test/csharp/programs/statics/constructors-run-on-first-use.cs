using System;

class Table {
  public static readonly int[] squares;
  public const int Size = 4;

  static Table() {
    Console.WriteLine("Table");
    squares = new int[Size];
    for (int i = 0; i < Size; i++) squares[i] = i * i;
  }
}

class Spawner {
  static Spawner() { Console.WriteLine("Spawner"); }
  public Spawner() { Console.WriteLine("instance"); }
}

class Logger {
  static Logger() { Console.WriteLine("Logger"); }
  public static void Log() => Console.WriteLine("log");
}

class Unused {
  static Unused() { Console.WriteLine("never"); }
}

class Program {
  static void Main() {
    Console.WriteLine("main " + Table.Size);
    Console.WriteLine(Table.squares[3]);
    new Spawner();
    new Spawner();
    Logger.Log();
  }
}
