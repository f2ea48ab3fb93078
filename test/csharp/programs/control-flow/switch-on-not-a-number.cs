using System;

class Program {
  static void Main() {
    foreach (float speed in new[] { float.NaN, 0f, 1f }) {
      switch (speed) {
        case float.NaN: Console.WriteLine("unknown"); break;
        case 0f: Console.WriteLine("still"); break;
        default: Console.WriteLine("moving"); break;
      }
    }
  }
}
