using System;
using System.Collections.Generic;
using System.Linq;

var points = new[] { new Point { x = 1 }, new Point { x = 2 } };
IList<Point> list = points;
Point read = list[0], written = new Point { x = 5 };
list[1] = written;
var selected = points.Select(point => new Pin(point)).ToList();
var converted = Array.ConvertAll(points, point => new Pin(point));
points[0].x = points[1].x = 9;
Console.WriteLine($"{read.x} {written.x} {selected[0].place.x} {converted[1].place.x}");

ref Point alias = ref points[0];
points[0] = written;
alias.x++;
Console.WriteLine($"{points[0].x} {written.x}");

IPlaced boxed = written;
boxed.X = 7;
Console.WriteLine($"{written.x} {Returned().x}");

var row = new List<Point>();
for (var point = new Point(); point.x < 2; point.x++) row.Add(point);
Func<int> doubled = written.Doubled;
written.x = 50;
Console.WriteLine($"{row[0].x} {row[1].x} {doubled()}");

Point Returned() {
  var point = new Point { x = 1 };
  try { return point; } finally { point.x = 2; }
}

interface IPlaced { int X { set; } }

struct Point : IPlaced {
  public int x;
  public int X { set => x = value; }
  public int Doubled() => x * 2;
}

record Pin(Point place);
