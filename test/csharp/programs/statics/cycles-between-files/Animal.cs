abstract class Animal {
  public static readonly Animal Default = new Dog();
  public static Animal Make(bool loud) => loud ? new Dog() : (Animal)new Cat();
  public abstract string Speak();
}
