#undef TRACING

static class Quiet {
  public static void Run() {
    Program.Detail("Quiet");
    Program.Trace("Quiet");
    System.Console.WriteLine("quiet");
  }
}
