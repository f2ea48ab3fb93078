using System;
using System.Collections.Generic;

class Program
{
    static void Main()
    {
        Console.WriteLine(new InvalidOperationException("outer", new KeyNotFoundException("inner")));
        Console.WriteLine(new Exception("") + " " + new Exception().Message + " " + new System.IO.IOException("x").GetType());
        var nested = new AggregateException(new AggregateException(new FormatException("a")), new TimeoutException("b"));
        Console.WriteLine(nested.Flatten().InnerExceptions[0].Message);
    }
}
