using System;

enum State { Idle, Walk = 5, Run, Dead = -1 }
enum Small : byte { A = 1, B = A + 2 }

class Program {
  static void Main() {
    State s = State.Walk;
    Console.WriteLine(s);
    Console.WriteLine("next " + (s + 1) + " " + (int)State.Run + " " + (State)42);
    s++;
    Console.WriteLine($"{s} {s:D} {s > State.Walk} {State.Run - State.Walk} {s.ToString().ToUpper()}");
    Console.WriteLine(string.Join(" ", Enum.GetNames(typeof(State))));
    foreach (State each in Enum.GetValues(typeof(State))) Console.WriteLine(each + "=" + (int)each);
    Console.WriteLine((State)Enum.Parse(typeof(State), "Dead"));
    Console.WriteLine(Enum.TryParse("Fly", out State parsed) + " " + parsed);
    Console.WriteLine(Enum.TryParse<State>("run", true, out parsed) + " " + parsed);
    Console.WriteLine(Enum.IsDefined(typeof(State), 6) + " " + Enum.GetName(typeof(Small), 3));
    Console.WriteLine(Enum.GetValues(typeof(Small)).Length);
  }
}
