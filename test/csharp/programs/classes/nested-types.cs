using System;

class Map {
  const int Size = 4;
  static int made;
  int secret = 7;
  public enum Tile { Floor, Wall }
  public struct Cell { public Tile tile; }

  public class Room {
    public class Door { public int width = Size / 2; }
    public Room() { made++; }
    public int Peek(Map map) => map.secret + made;
  }
}

class Dungeon : Map {
  public class Door { public Tile tile = Tile.Wall; }
}

class Program {
  static void Main() {
    Console.WriteLine(new Map.Room().Peek(new Map()));
    Console.WriteLine(new Map.Room.Door().width);
    Console.WriteLine(new Dungeon.Door().tile);
    Console.WriteLine(default(Map.Cell).tile);
  }
}
