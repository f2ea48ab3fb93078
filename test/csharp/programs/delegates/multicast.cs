using System;

delegate int Step(int value);

class Program {
  static int Double(int value) { Console.WriteLine("double"); return value * 2; }
  static int Negate(int value) { Console.WriteLine("negate"); return -value; }

  static void Main() {
    Step steps = Double;
    steps += Negate;
    steps += new Step(Double);
    Step before = steps;
    Console.WriteLine(steps(3));
    steps -= Double;
    Console.WriteLine(steps.Invoke(3));
    Console.WriteLine(before.GetInvocationList().Length);
    steps -= Double;
    steps -= Negate;
    Console.WriteLine(steps == null);
    Action a = () => Console.WriteLine("a"), b = delegate { Console.WriteLine("b"); };
    (a + b + a - b)();
  }
}
