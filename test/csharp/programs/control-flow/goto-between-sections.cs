using System;

class Handle : IDisposable {
  public void Dispose() => Console.WriteLine("disposed");
}

class Program {
  static string Route(int start) {
    string path = "";
    switch (start) {
      case 1:
        path += "1";
        if (start > 0) goto shared;
        break;
      case 2:
        int tries = 0;
      again:
        path += "2";
        if (++tries < 2) goto again;
        goto default;
      case 3:
        path += "3";
        goto case 4;
      case 4:
        int bonus = start;
      shared:
        bonus = path.Length;
        path += "s" + bonus;
        if (path.Length < 4) goto late;
        break;
      default:
        path += "d";
      late:
        path += "l";
        if (start == 1) goto shared;
        break;
    }
    return path;
  }

  static void InALoop() {
    for (int i = 0; i < 3; i++) {
      switch (i) {
        case 0: goto skip;
        case 1: Console.WriteLine("one"); break;
        default:
          Console.WriteLine("many");
        skip:
          continue;
      }
      Console.WriteLine("after " + i);
    }
  }

  static void PastAGuard(object value) {
    switch (value) {
      case "zero": goto case 0;
      case 0 when value is long: Console.WriteLine("guarded"); break;
      case 0: Console.WriteLine("zero"); break;
    }
  }

  static void AfterUsing() {
    using var handle = new Handle();
    int round = 0;
  next:
    if (++round < 3) goto next;
    if (round > 0) goto done;
    Console.WriteLine("passed over");
  done:
    Console.WriteLine("round " + round);
  }

  static void Main() {
    for (int start = 0; start < 5; start++) Console.WriteLine(Route(start));
    InALoop();
    PastAGuard("zero");
    AfterUsing();
  }
}
