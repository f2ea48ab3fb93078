using System;

class Animal { }
class Dog : Animal { }

class Program {
  static string F(int x) => "int";
  static string F(long x) => "long";
  static string F(float x) => "float";
  static string F(double x) => "double";
  static string F(string x) => "string";
  static string F(object x) => "object";
  static string F(Animal x) => "animal";
  static string F(Dog x) => "dog";
  static string G(int x) => "plain";
  static string G<T>(T x) => "generic";
  static string G(params int[] x) => "params";
  static string H(Action run) => "action";
  static string H(Func<int> run) => "func";

  static void Main() {
    Animal dog = new Dog();
    Console.WriteLine(string.Join(" ", F(1), F(1L), F(1f), F(1.0), F("1"), F('1'), F(true), F((byte)1), F(1u), F(1ul)));
    Console.WriteLine(string.Join(" ", F(dog), F((Dog)dog), F((object)dog), F((string)null), F(1 + 1f)));
    Console.WriteLine(string.Join(" ", G(1), G("a"), G(1, 2), G(), G((short)1)));
    Console.WriteLine(H(() => 1) + " " + H(() => { }));
  }
}
