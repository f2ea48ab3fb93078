using System;
using System.Runtime.CompilerServices;

interface IHandle<T> { }
class Inbox : IHandle<int>, IHandle<string> { }

class Unit {
  public string made;
  public Unit(object seed) => made = "public";
  protected Unit(int seed) => made = "protected";
  public string Hit(object amount) => "public";
  protected string Hit(int amount) => "protected";
  public static string Name(int id) => "static";
  public string Name(object id) => "instance";
  public static string Tag(object id) => "static";
  public string Tag(int id) => "instance";
  public string tagged = Tag(1);
  public virtual int Count(params int[] values) => -1;
}

partial class Boss : Unit {
  public Boss() : base(1) { }
  public override int Count(int[] values) => values.Length;
  public string this[int slot] => Caller();
  static string Caller([CallerMemberName] string name = "", [CallerLineNumber] long line = 0) => name + (line > 0L);
  partial void Hook(int level);
  partial void Hook(string level);

  public void Report() {
    var other = new Unit(1);
    Console.WriteLine($"{made} {other.made} {Hit(1)} {base.Hit(1)} {new Boss().Hit(1)} {other.Hit(1)}");
    Hook(1);
    Hook("never");
  }
}

partial class Boss {
  partial void Hook(int level) => Console.WriteLine("hook " + level);
}

class Program {
  static string Say(string text, bool isLoud = false) => "with a default";
  static string Say<T>(T text) => "generic";
  static string Join(string[] parts, string glue = null) => "array";
  static string Join(string first, params string[] rest) => "params";
  static string Pass(in int value) => "in";
  static string Pass(int value) => "value";
  static string Kind<T>(int unused = 0) where T : struct => "struct";
  static string Kind<T>(string unused = null) where T : class => "class";
  static string Keep<T>(T value) where T : struct => "struct";
  static string Keep(object value) => "object";
  static string Send<T>(IHandle<T> handler, T message) => typeof(T).Name;

  static void Main() {
    int level = 1;
    int? maybe = 1;
    Console.WriteLine($"{Say("hi")}, {Join(null)}, {Pass(level)}, {Pass(in level)}");
    Console.WriteLine($"{Kind<int>()} {Kind<string>()} {Keep(level)} {Keep(maybe)}");
    Console.WriteLine($"{Send(new Inbox(), 1)} {Send(new Inbox(), "a")}");

    var boss = new Boss();
    boss.Report();
    Console.WriteLine($"{boss.Name(1)} {boss.tagged} {boss.Count(1, 2)} {((Unit)boss).Count(1, 2, 3)} {boss[0]}");
  }
}
