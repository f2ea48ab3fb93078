using System;

struct Counter {
  public int value;
  public Counter(int value) : this() { this.value = value; }
  public void Bump() { value++; }
  public void BumpTwice() { Bump(); Bump(); }
  public void Reset() { this = default; }
  public Counter Snapshot() => this;
  public int Doubled { get => value * 2; set => this.value = value / 2; }
}

class Holder {
  public Counter field;
  public readonly Counter frozen = new Counter(1);
  public Counter Property { get; set; }
}

class Program {
  static void Look(in Counter counter) { counter.Bump(); }

  static void Main() {
    var h = new Holder();
    h.field.BumpTwice();
    h.frozen.Bump();
    h.Property.Bump();
    Look(h.field);
    Console.WriteLine($"{h.field.value} {h.frozen.value} {h.Property.value}");
    var snapshot = h.field.Snapshot();
    h.field.Reset();
    Console.WriteLine(snapshot.value + " " + h.field.value);
    snapshot.Doubled += 6;
    Console.WriteLine(snapshot.value);
  }
}
