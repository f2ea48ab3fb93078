using System;

class Health {
  public event Action<int> Changed;
  public event EventHandler Died = delegate { };
  public static event Action Any;

  public void Set(int value) {
    if (Changed != null) Changed(value);
    Any?.Invoke();
    if (value == 0) Died(this, EventArgs.Empty);
  }
}

class Bar {
  public string name;
  public void Show(int value) => Console.WriteLine(name + " " + value);
}

class Program {
  static void Main() {
    var health = new Health();
    Bar a = new Bar { name = "a" }, b = new Bar { name = "b" };
    health.Set(9);
    health.Changed += a.Show;
    health.Changed += b.Show;
    health.Died += (sender, e) => Console.WriteLine("died " + (sender == health));
    health.Set(5);
    health.Changed -= a.Show;
    Health.Any += () => Console.WriteLine("any");
    health.Set(0);
  }
}
