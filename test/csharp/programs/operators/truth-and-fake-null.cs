using System;

class Handle {
  public bool destroyed;
  static bool Gone(Handle h) => h is null || h.destroyed;
  public static implicit operator bool(Handle h) => !Gone(h);
  public static bool operator ==(Handle a, Handle b) => Gone(a) && Gone(b) || ReferenceEquals(a, b);
  public static bool operator !=(Handle a, Handle b) => !(a == b);
}

class Enemy : Handle { }

class Program {
  static bool IsNull<T>(T value) where T : class => value == null;

  static void Main() {
    Enemy enemy = new Enemy(), none = null;
    if (enemy && !none) Console.WriteLine("alive");
    enemy.destroyed = true;
    Console.WriteLine($"{enemy == null} {null != enemy} {enemy is null} {(object)enemy == null} {IsNull(enemy)}");
    Console.WriteLine(enemy ? "yes" : "no");
    Console.WriteLine((enemy ?? new Enemy()).destroyed);
    Console.WriteLine(enemy?.destroyed);
  }
}
