using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Game
{
    interface IService { }
    interface IAudio : IService { }
    interface IRepository<T> : IService { T Find(); }
    enum Mode { Easy, Hard }
    class Sword { }
    class Shield { }
    class Speakers : IAudio, IDisposable { public void Dispose() => Console.WriteLine("silent"); }
    class Repository<T> : IRepository<T> where T : new() { public T Find() => new T(); }
    class Armory : Repository<Sword> { }

    class Container
    {
        readonly Dictionary<Type, object> services = new Dictionary<Type, object>();
        readonly Dictionary<Type, Type> open = new Dictionary<Type, Type>();

        public void Register<T>(T service) => services.Add(typeof(T), service);
        public void RegisterOpen(Type contract, Type made) => open[contract] = made;

        public void RegisterAll(object service)
        {
            foreach (var contract in service.GetType().GetInterfaces())
                if (contract != typeof(IService) && typeof(IService).IsAssignableFrom(contract)) services[contract] = service;
        }

        public T Get<T>()
        {
            var type = typeof(T);
            if (services.TryGetValue(type, out var found)) return (T)found;
            if (type.IsGenericType && open.TryGetValue(type.GetGenericTypeDefinition(), out var made))
                return (T)(services[type] = Activator.CreateInstance(made.MakeGenericType(type.GetGenericArguments())));
            Console.WriteLine($"no {type}");
            return default;
        }

        public IEnumerable<T> All<T>() => services.Values.OfType<T>();
    }

    static class Program
    {
        static void Main()
        {
            var container = new Container();
            container.RegisterAll(new Speakers());
            container.RegisterAll(new Armory());
            container.RegisterOpen(typeof(IRepository<>), typeof(Repository<>));
            container.Register(new List<int> { 1, 2 });
            container.Register(new List<Mode> { Mode.Hard });
            container.Register<Func<int>>(() => 7);
            container.Register<Func<string>>(() => "seven");
            container.Register(new Dictionary<string, List<int>>());
            container.Register((1, new Sword()));
            container.Register((2, new Shield()));

            Console.WriteLine(container.Get<IAudio>());
            Console.WriteLine(container.Get<IRepository<Sword>>());
            Console.WriteLine(container.Get<IRepository<Shield>>());
            Console.WriteLine(container.Get<IRepository<Shield>>().Find());
            Console.WriteLine(container.Get<IRepository<Repository<List<int>>>>().Find().Find().Count);
            Console.WriteLine($"{container.Get<List<int>>().Count} {container.Get<List<Mode>>()[0]}");
            Console.WriteLine($"{container.Get<Func<int>>()()} {container.Get<Func<string>>()()}");
            Console.WriteLine($"{container.Get<(int, Sword)>().Item1} {container.Get<(int, Shield)>().Item1}");
            container.Get<Dictionary<string, List<float>>>();
            container.Get<Mode[,]>();
            container.Get<Mode?>();
            container.Get<IDisposable>();
            Console.WriteLine($"{container.All<IService>().Count()} {container.All<IRepository<Sword>>().Count()} {container.All<IEnumerable<int>>().Count()}");
            foreach (var each in container.All<IDisposable>()) each.Dispose();
        }
    }
}
