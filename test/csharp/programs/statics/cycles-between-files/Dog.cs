class Dog : Animal {
  public const int Legs = 4;
  public static Animal rival = new Cat();
  public override string Speak() => "woof at " + Cat.lives + " lives";
}
