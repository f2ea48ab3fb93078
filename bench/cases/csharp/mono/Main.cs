// Runs a program whenever it reads a line, and answers with its result.
using System;

static class Runner
{
    static void Main(string[] args)
    {
        var run = (Func<string>)Delegate.CreateDelegate(typeof(Func<string>), Type.GetType(args[0]), "Run");
        while (Console.ReadLine() != null) Console.WriteLine(run());
    }
}
