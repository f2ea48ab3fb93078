using System;
using System.Reflection;

interface IPet { }
class Animal { public virtual string Call(int times) => "?" + times; }
class Dog : Animal, IPet { public string name = "Rex"; public override string Call(int times) => name + times; }
struct Spot { public int x; }
enum Size { Small }

class Program {
  static void Main() {
    foreach (var type in new[] { typeof(Dog), typeof(IPet), typeof(Spot), typeof(Size), typeof(int), typeof(string) })
      Console.WriteLine(string.Join(" ", type.Name, type.IsClass, type.IsInterface, type.IsValueType, type.IsEnum, type.IsPrimitive));
    Console.WriteLine(string.Join(" ", typeof(Dog).BaseType.Name, typeof(Dog).IsSubclassOf(typeof(Animal)), typeof(IPet).IsAssignableFrom(typeof(Dog)), typeof(IPet).IsAssignableFrom(typeof(Animal))));
    var dog = (Dog)Activator.CreateInstance(typeof(Dog));
    MethodInfo call = dog.GetType().GetMethod("Call", BindingFlags.Instance | BindingFlags.Public);
    Console.WriteLine(call.Invoke(dog, new object[] { 2 }) + " " + (typeof(Dog).GetMethod("Fly") == null) + " " + Activator.CreateInstance<Spot>().x);
    Console.WriteLine(((Func<int, string>)Delegate.CreateDelegate(typeof(Func<int, string>), dog, call))(3));
  }
}
