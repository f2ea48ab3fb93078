using System;

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
class NoteAttribute : Attribute {
  public int Rank { get; set; }
  public NoteAttribute(string text) { }
}

[Serializable, Note("saved", Rank = 2)]
class Save {
  [NonSerialized] public int cache = 1;
  [field: Note("backing")] public int Level { get; set; } = 2;

  [Obsolete("Use Level")]
  [return: Note("result")]
  public int Old([Note("argument")] int bonus) => Level + bonus;

  [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.AggressiveInlining)]
  public int Fast() => cache;

  [System.Diagnostics.Conditional("NEVER")]
  public void Trace(int value) => Console.WriteLine("traced");
}

class Program {
  static void Main() {
    var save = new Save();
    save.Trace(save.cache++);
    Console.WriteLine(save.Old(1) + " " + save.Fast());
  }
}
