using System;

abstract class Singleton<T> where T : Singleton<T>, new() {
  static T instance;
  public static T Instance => instance ??= new T();
}

class Audio : Singleton<Audio> { public int volume = 3; }
class Game : Singleton<Game> { public int level = 7; }

static class Bus<T> {
  public static int raised;
  public static event Action<T> Raised;
  public static void Raise(T message) { raised++; Raised?.Invoke(message); }
}

class Program {
  static void Main() {
    Audio.Instance.volume++;
    Console.WriteLine(Audio.Instance.volume + " " + Game.Instance.level);
    Bus<string>.Raised += text => Console.WriteLine("heard " + text);
    Bus<string>.Raise("a");
    Bus<int>.Raise(1);
    Bus<int>.Raise(2);
    Console.WriteLine(Bus<string>.raised + " " + Bus<int>.raised + " " + Bus<Game>.raised);
  }
}
