using System;
using System.Collections.Generic;

interface IEvent { }
struct Hit : IEvent { public int damage; }
class Died : IEvent { public string who; }
interface IDamageable { event Action<int> Damaged; int Health { get; } void Damage(int amount); }

static class Bus {
  static readonly Dictionary<Type, Delegate> handlers = new Dictionary<Type, Delegate>();
  public static void Subscribe<T>(Action<T> handler) where T : IEvent {
    handlers.TryGetValue(typeof(T), out var known);
    handlers[typeof(T)] = (Action<T>)known + handler;
  }
  public static void Unsubscribe<T>(Action<T> handler) where T : IEvent => handlers[typeof(T)] = Delegate.Remove(handlers[typeof(T)], handler);
  public static void Raise<T>(T message) where T : IEvent {
    if (handlers.TryGetValue(typeof(T), out Delegate known)) (known as Action<T>)?.Invoke(message);
  }
}

class HitArgs : EventArgs { public HitArgs(int amount) { Amount = amount; } public int Amount { get; } }

class Crate : IDamageable, IDisposable {
  public event Action<int> Damaged;
  public event EventHandler<HitArgs> Noted;
  int health = 10;
  public int Health { get => health; private set { health = value < 0 ? 0 : value; if (health == 0) Bus.Raise(new Died { who = nameof(Crate) }); } }
  public Crate() => Bus.Subscribe<Hit>(OnHit);
  void OnHit(Hit hit) { hit.damage *= 2; Damage(hit.damage); }
  public void Damage(int amount) { Health -= amount; Damaged?.Invoke(amount); if (Noted != null) Noted(this, new HitArgs(amount)); }
  public void Dispose() => Bus.Unsubscribe<Hit>(OnHit);
}

class Program {
  static void Main() {
    Bus.Subscribe((Died died) => Console.WriteLine(died.who + " died"));
    using (var crate = new Crate()) {
      IDamageable target = crate;
      target.Damaged += Console.WriteLine;
      crate.Noted += (sender, args) => Console.WriteLine(((IDamageable)sender).Health + "/" + args.Amount);
      Bus.Subscribe<Hit>(hit => Console.WriteLine("saw " + hit.damage));
      Bus.Raise(new Hit { damage = 2 });
      target.Damaged -= Console.WriteLine;
      Bus.Raise(new Hit { damage = 4 });
    }
    Bus.Raise(new Hit());
  }
}
