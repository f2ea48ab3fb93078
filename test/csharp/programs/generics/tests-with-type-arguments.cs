using System;
using System.Collections.Generic;

interface IHandler<T> { void Handle(T message); int Rank(T message); }
struct Hit { public int damage; }
class Box { }
class Box<T> : Box { public T value; }
class IntBox : Box<int> { }

class Hud : IHandler<Hit>, IHandler<string> {
  public void Handle(Hit hit) => Console.WriteLine("hit " + hit.damage);
  public int Rank(Hit hit) => 1;
  void IHandler<string>.Handle(string text) => Console.WriteLine("text " + text);
  public int Rank(string text) => text.Length;
}

class Logger<T> : IHandler<T> {
  public void Handle(T message) => Console.WriteLine("log " + message);
  public int Rank(T message) => 0;
}

class Program {
  static readonly List<object> listeners = new List<object> { new Hud(), new Logger<float>(), new Logger<string>() };

  static void Send<T>(T message) {
    foreach (var listener in listeners) if (listener is IHandler<T> handler && handler.Rank(message) >= 0) handler.Handle(message);
  }

  static void Main() {
    Send(new Hit { damage = 3 });
    Send("hello");
    Send(0.1f);
    Send(7);
    foreach (var box in new Box[] { new IntBox(), new Box<string>(), new Box<long>(), new Box() })
      Console.Write($"{box is Box<int>} {box as Box<string> != null}; ");
    Console.WriteLine();
  }
}
