using System;

class Session : IDisposable {
  public int id = 7;
  public void Dispose() => Console.WriteLine("closed");
}

class Program {
  static void FunctionsAfterUsing() {
    Greet();
    using var session = new Session();
    int bonus = 2;
    Report();

    void Greet() => Console.WriteLine("hello");
    void Report() => Console.WriteLine(session.id + bonus);
  }

  static int DeclaredBelowTheCall() {
    Fill();
    int level;
    return Scale(level);

    const int Factor = 3;
    void Fill() => level = 4;
    int Scale(int value) => value * Factor;
  }

  static int ConstantOfAnotherSection(int kind) {
    switch (kind) {
      case 0:
        const int Price = 10;
        return Price;
      default:
        return Price * kind;
    }
  }

  static void JumpPastAConstant() {
    int[] counts = { 0 };
    goto count;
  again:
    const int Limit = 2;
  count:
    ref int first = ref counts[0];
    if (++first < Limit) goto again;
    Console.WriteLine(counts[0]);
  }

  static void Main() {
    FunctionsAfterUsing();
    Console.WriteLine($"{DeclaredBelowTheCall()} {ConstantOfAnotherSection(2)}");
    JumpPastAConstant();
  }
}
