using System;

var copy = new Stat<float> { Level = 3 }.Copy();
Console.WriteLine($"{copy.Level} {copy.Empty()}");
var sword = new Sword { Price = 1 };
Console.WriteLine($"{sword with { Price = 2 }} {sword == new Sword { Price = 2 }} {sword == new Sword { Price = 1 }}");

class Stat<T> {
  public virtual int Level { get; set; }
  public T Empty() => default;
  public Stat<T> Copy() => (Stat<T>)MemberwiseClone();
}

abstract record Ware { public abstract int Price { get; init; } }
record Sword : Ware { public override int Price { get; init; } }
