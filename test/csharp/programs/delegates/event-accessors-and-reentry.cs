using System;

interface IButton { event Action Clicked; }

class Button : IButton {
  Action handlers;
  public event Action Clicked {
    add { Console.WriteLine("add"); handlers += value; }
    remove { Console.WriteLine("remove"); handlers -= value; }
  }
  public void Click() => handlers?.Invoke();
}

class Program {
  static void Main() {
    var button = new Button();
    IButton view = button;
    Action second = () => Console.WriteLine("second");
    void Once() {
      Console.WriteLine("once");
      view.Clicked -= Once;
      view.Clicked -= second;
    }
    view.Clicked += Once;
    view.Clicked += second;
    button.Click();
    button.Click();
  }
}
