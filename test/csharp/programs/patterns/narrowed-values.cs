using System;

object speed = 1.5f;
Console.WriteLine(speed is float and > 1 and < 2);

var quest = new Quest();
quest.Run("b");
try { Console.WriteLine(quest.stage switch { 0 => "none" }); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }

// TypeScript would take each value for unchanged since it was last compared.
class Quest {
  public int stage;
  void Advance() => stage++;

  public void Run(string key) {
    if (stage == 0) {
      Advance();
      if (stage == 1) Console.WriteLine("one");
    }
    switch (stage) {
      case 1:
        Advance();
        Console.WriteLine(stage == 2);
        break;
    }
    while (stage != 4) Advance();
    Advance();
    Console.WriteLine(stage == 5);
    Console.WriteLine(key != "a" || key != "b");
  }
}
