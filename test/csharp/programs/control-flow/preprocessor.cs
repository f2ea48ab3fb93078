// migrate: --define CHEATS
#define LOCAL
#undef MISSING
using System;


class Program {
  static void Main() {
    #if UNITY_EDITOR
    this is not C# " at all
    #elif CHEATS && !MISSING
    Console.WriteLine("cheats");
    #else
    Console.WriteLine("plain");
    #endif
    #region Nested
    #if (LOCAL || MISSING) && true
    #if MISSING
    Console.WriteLine("missing");
    #endif
    Console.WriteLine("local");
    #endif
    #endregion
    #pragma warning disable 219
    int sum = 1
    #if CHEATS == LOCAL
      + 10
    #endif
      ;
    Console.WriteLine(sum);
  }
}
