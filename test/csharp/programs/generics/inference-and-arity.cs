using System;
using System.Collections.Generic;
using System.Linq;

class Result { public bool ok = true; }
class Result<T> : Result { public T value; }
class Result<T, TError> : Result<T> { public TError error; }

class Program {
  static Result<T> Wrap<T>(T value) => new Result<T> { value = value };
  static List<TOut> Map<TIn, TOut>(IEnumerable<TIn> items, Func<TIn, TOut> change) {
    var result = new List<TOut>();
    foreach (var item in items) result.Add(change(item));
    return result;
  }
  static T Either<T>(T a, T b) => a;
  static int Length(string text) => text.Length;

  static void Main() {
    Console.WriteLine(Wrap(7).value / 2);
    Console.WriteLine(Either(7, 1.0) / 2);
    Console.WriteLine(Map(new[] { "abc" }, text => text.Length)[0] / 2);
    Console.WriteLine(Map(Map(new[] { "abcde" }, Length), n => n * 1.0)[0] / 2);
    var failed = new Result<int, string> { ok = false, error = "lost" };
    Console.WriteLine($"{failed.ok} {failed.value} {failed.error}");
    IEnumerable<Result> covariant = new List<Result<int>> { failed };
    Console.WriteLine(covariant.First().ok);
  }
}
