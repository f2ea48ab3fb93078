// migrate: --define TRACING
#define VERBOSE
using System;
using System.Diagnostics;

static class Program {
  [Conditional("NEVER"), Conditional("VERBOSE")]
  public static void Detail(string text) => Console.WriteLine("detail from " + text);

  [Conditional("TRACING")]
  public static void Trace(string text) => Console.WriteLine("trace from " + text);

  static void Main() {
    Detail("Program");
    Trace("Program");
    Quiet.Run();
  }
}
