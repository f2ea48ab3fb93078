using System;

// It has no Select, which a query that ends just after a `from` does not call.
class Maybe<T> {
  public T value;

  public Maybe<V> SelectMany<U, V>(Func<T, Maybe<U>> next, Func<T, U, V> join) =>
    new Maybe<V> { value = join(value, next(value).value) };
}

class Program {
  static void Main() {
    var two = new Maybe<int> { value = 2 };
    Console.WriteLine((from a in two from b in two from c in two select a * b + c).value);
  }
}
