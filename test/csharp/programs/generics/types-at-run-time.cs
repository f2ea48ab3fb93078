using System;
using System.Collections.Generic;
using System.Linq;

interface IService { }
class Saves : IService { }
class CloudSaves : Saves { }
class Sound { }

class Locator {
  readonly Dictionary<Type, object> services = new Dictionary<Type, object>();
  public void Add<T>(T service) => services[typeof(T)] = service;
  public T Get<T>() => (T)services[typeof(T)];
  public bool Has<T>() => services.ContainsKey(typeof(T));
  public int Matching<T>() => services.Values.Count(service => service is T);
  public T Or<T>(object thing) where T : class => thing as T ?? Get<T>();
}

class Program {
  static void Main() {
    var locator = new Locator();
    locator.Add<Saves>(new CloudSaves());
    locator.Add(new Sound());
    Console.WriteLine(locator.Get<Saves>().GetType().Name);
    Console.WriteLine($"{locator.Has<Sound>()} {locator.Has<CloudSaves>()} {locator.Matching<IService>()}");
    Console.WriteLine(locator.Or<Sound>("no").GetType() == typeof(Sound));
    Console.WriteLine(typeof(Saves).IsAssignableFrom(typeof(CloudSaves)) + " " + typeof(int).Name + " " + typeof(Sound));
  }
}
