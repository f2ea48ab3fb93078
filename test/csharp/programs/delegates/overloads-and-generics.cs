using System;

Action<int> whole = Console.WriteLine;
Action<bool> truth = Console.WriteLine;
whole(1);
truth(true);

var hub = new Hub();
Action<int> byNumber = hub.Tell;
Action<string> byText = hub.Tell;
byNumber(1);
byText("a");

Action all = hub.Name<int>;
all += hub.Name<string>;
all -= hub.Name<int>;
all();
Func<int> size = hub.Size;
size -= hub.Size;
Console.WriteLine($"{size == null} {hub.CanLeave<float>()} {new Predicate<int>(new Func<int, bool>(n => n > 0))(1)}");

class Hub {
  public void Name<T>() => Console.WriteLine(typeof(T).Name);
  public bool CanLeave<T>() {
    Action named = Name<T>;
    named -= Name<T>;
    return named == null;
  }
}

static class Extensions {
  public static void Tell(this Hub hub, int value) => Console.WriteLine("number");
  public static void Tell(this Hub hub, string value) => Console.WriteLine("text");
  public static int Size(this Hub hub) => 1;
}
