using System;

class OutOfAmmoException : InvalidOperationException {
  public int Missing { get; }
  public OutOfAmmoException(int missing) : base("need " + missing) { Missing = missing; }
}

class Program {
  static void Fire(int shots) {
    try {
      if (shots > 0) throw new OutOfAmmoException(shots);
      throw new ArgumentException("no shots");
    } catch (OutOfAmmoException e) when (e.Missing == 1) {
      Console.WriteLine("reloaded");
    } catch (InvalidOperationException e) {
      if (e.Message == "need 2") throw;
      throw new Exception("jammed", e);
    } finally {
      Console.WriteLine("finally " + shots);
    }
  }

  static int Early() {
    int n = 1;
    try { return n; } finally { n = 2; Console.WriteLine("cleanup"); }
  }

  static void Main() {
    for (int shots = 0; shots < 4; shots++) {
      try { Fire(shots); } catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message} [{e.InnerException?.Message}]"); }
    }
    Console.WriteLine(Early());
    string missing = null;
    try { Console.WriteLine(missing ?? throw new NotImplementedException()); } catch { Console.WriteLine("caught"); }
  }
}
