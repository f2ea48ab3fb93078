using System;

var bag = new Bag();
int total = 0;
foreach (int coins in new[] { 3, 4 }) Collect(coins);
Console.WriteLine($"{total} in {bag.count} purses, {args.Length} arguments");

void Collect(int coins) {
  total += coins;
  bag.count++;
}

class Bag {
  public int count;
}
