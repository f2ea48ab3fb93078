using System;

var gold = new Gold();
Console.WriteLine($"{gold} {gold:short} {new Hidden():x} " + gold + " " + ((object)gold).ToString());
Console.WriteLine(string.Format("{0} ", gold) + ((IFormattable)gold).ToString("long", null));
Console.WriteLine("hello " + new Name());

class Gold : IFormattable {
  public override string ToString() => "plain";
  public string ToString(string format, IFormatProvider provider) => $"[{format}]";
}

class Hidden : IFormattable {
  string IFormattable.ToString(string format, IFormatProvider provider) => $"<{format}>";
}

class Name {
  public static implicit operator string(Name name) => "Ada";
}
