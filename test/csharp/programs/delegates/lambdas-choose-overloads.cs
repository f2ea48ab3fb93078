using System;
using System.Threading.Tasks;

delegate void Hit(int amount);

class Program {
  static string On(Action<int> listener) => "int";
  static string On(Action<string> listener) => "string";
  static string Run(Action work) => "action";
  static string Run(Func<int> work) => "func";
  static string Later(Func<Task<double>> work) => "double";
  static string Later(Func<Task<long>> work) => "long";

  static void Main() {
    Console.WriteLine(On(value => { Console.WriteLine(value.Length); }));
    Console.WriteLine(On(value => { int copy = value; }));

    bool isBroken = false;
    Console.WriteLine(Run(() => { Console.WriteLine("return"); }));
    Console.WriteLine(Run(() => { Func<int> inner = () => { return 1; }; }));
    Console.WriteLine(Run(() => { if (isBroken) throw new Exception(); }));
    Console.WriteLine(Run(() => { while (true) { if (isBroken) break; } }));
    Console.WriteLine(Run(() => { while (true) { } }));
    Console.WriteLine(Run(() => { try { throw new Exception(); } catch (ArgumentException) { throw; } }));
    Console.WriteLine(Later(async () => 1));

    Hit hit = amount => Console.WriteLine("hit " + amount);
    Action<int> listeners = hit.Invoke;
    listeners(2);
    listeners -= hit.Invoke;
    Console.WriteLine(listeners == null);
  }
}
