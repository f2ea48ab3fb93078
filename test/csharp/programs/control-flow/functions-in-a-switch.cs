using System;

foreach (var step in new Steps()) {
  switch (step) {
    case 1:
      Say("one");
      break;
    default:
      int twice = step * 2;
      void Say(string text) => Console.WriteLine(text);
      int Twice() => twice;
      Say("twice " + Twice());
      break;
  }
}

var steps = new Steps();
foreach (var step in steps) Console.Write(step);
foreach (var step in steps) Console.WriteLine(step);

struct Steps {
  public int Current { get; private set; }
  public Steps GetEnumerator() => this;
  public bool MoveNext() => ++Current < 3;
}
