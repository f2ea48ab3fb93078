using System;
using System.Collections.Generic;
using System.Text;

enum Layer : uint { Top = 0x80000000 }
enum Mode { Idle, Run }
struct Health { public float Value; public static implicit operator float(Health health) => health.Value; }
class Slot { public int A, B; }

class Weapon { }
class Gun : Weapon {
  public Gun() { }
  public Gun(float rate) { Console.WriteLine("rate " + rate); }
  public Gun(string name) { Console.WriteLine("name " + name); }
}

static class Program {
  static int key;
  static void Log(object value) => Console.WriteLine(value);
  static void Try(Func<object> read) { try { Log(read()); } catch (Exception error) { Log(error.GetType().Name); } }
  static int Number<T>(T value) where T : struct, IConvertible => value.ToInt32(null);

  static void Main() {
    Log(Equals((1, 2f), (1, 2)) + " " + new HashSet<object> { (1, 2), (1, 2), (1, 2f) }.Count);
    Log(new List<object> { (Mode.Run, 0.1f) }[0]);
    Log(Number(Mode.Run) + " " + Number('a'));
    Log(Enum.ToObject(typeof(Layer), 0x80000000L) + " " + Enum.Format(typeof(Mode), 1, "G"));
    Activator.CreateInstance(typeof(Gun), 0.1f);
    Activator.CreateInstance(typeof(Gun), "colt");

    Action<object> show = Log;
    Delegate first = show + show, second = show + show, twice = new Func<float, float>(x => x * 2);
    Log(first == second);
    first.DynamicInvoke(Mode.Run);
    Log(twice.DynamicInvoke(0.1f));

    Console.WriteLine(new Health { Value = 0.1f });
    Log(new StringBuilder().Append(new Health { Value = 2 }));
    var slot = new Slot();
    _ = new List<Slot>(new[] { slot, new Slot() }) { [key++] = { A = 1, B = 2 } };
    Log(key + " " + slot.B);

    string none = null;
    Try(() => "null".Contains(none));
    Try(() => "null".IndexOf(none));
    Try(() => none.Equals("a", StringComparison.Ordinal));
    Log(new WeakReference<Slot>(slot).TryGetTarget(out var kept) && kept == slot);
  }
}
