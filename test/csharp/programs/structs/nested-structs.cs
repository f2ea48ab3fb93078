using System;

struct Point { public int x, y; }
struct Box { public Point min, max; public int[] shared; }
class Room { public Box box; }

class Program {
  static void Main() {
    var a = new Box { shared = new int[1] };
    a.max.x = 4;
    var b = a;
    b.max.x = 9;
    b.shared[0] = 1;
    Console.WriteLine($"{a.max.x} {b.max.x} {a.shared[0]} {a.min.x}");
    a.min = a.max;
    a.max.y = 2;
    Console.WriteLine(a.min.y);
    var room = new Room { box = a };
    room.box.min.x++;
    Console.WriteLine(room.box.min.x + " " + a.min.x);
    var grid = new Box[2, 2];
    grid[0, 1].min.y = 3;
    Console.WriteLine(grid[0, 1].min.y + " " + grid[1, 1].min.y);
  }
}
