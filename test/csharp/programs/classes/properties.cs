using System;

class Player {
  int speed = 2;
  public int Speed { get => speed * 10; set => speed = Math.Max(0, value); }
  public int Lives { get; private set; } = 3;
  public string Name { get; }
  public int Level { get; init; }
  public static int Created { get; set; }
  public bool Alive => Lives > 0;
  public Player(string name) { Name = name; Created++; }
  public void Die() => Lives--;
}

class Program {
  static void Main() {
    var p = new Player("Ann") { Level = 4 };
    p.Speed += 1;
    Console.WriteLine(p.Speed);
    Console.WriteLine(p.Speed = -4);
    Console.WriteLine(p.Speed++);
    while (p.Alive) p.Die();
    Console.WriteLine($"{p.Name} {p.Lives} {p.Level} {Player.Created}");
  }
}
