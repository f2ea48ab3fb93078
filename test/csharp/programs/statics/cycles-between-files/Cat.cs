class Cat : Animal {
  public static int lives = Dog.Legs + 5;
  public override string Speak() => "meow at " + Dog.rival.GetType().Name;
}
