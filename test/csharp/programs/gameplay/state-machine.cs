using System;
using System.Collections;
using System.Collections.Generic;

enum State { Idle, Chase, Attack, Dead }

abstract class Brain<TState> where TState : struct, Enum {
  readonly Dictionary<TState, Action> actions = new();
  public TState Current { get; protected set; }
  public event Action<TState, TState> Changed = delegate { };
  protected void On(TState state, Action action) => actions[state] = action;
  public void Go(TState next) {
    if (EqualityComparer<TState>.Default.Equals(Current, next)) return;
    var before = Current;
    Current = next;
    Changed(before, next);
    if (actions.TryGetValue(next, out var action)) action();
  }
  public override string ToString() => $"{typeof(TState).Name}.{Current} of {Enum.GetValues(typeof(TState)).Length}";
}

class Orc : Brain<State> {
  State mood;
  public Orc() { On(State.Attack, Roar); On(State.Dead, () => Console.WriteLine("down")); }
  void Roar() { mood = State.Attack; }

  public IEnumerator Think() {
    mood = State.Idle;
    while (mood == State.Idle) {
      yield return mood;
      if (mood == State.Attack) Console.WriteLine("angry");
    }
    if (mood != State.Chase) yield return 1.5f;
    switch (mood) { case State.Attack: if (mood == State.Dead) yield break; break; }
    yield return null;
  }
}

class Program {
  static void Main() {
    var orc = new Orc();
    orc.Changed += (from, to) => Console.WriteLine(from + " -> " + to);
    var thought = orc.Think();
    thought.MoveNext();
    Console.WriteLine(thought.Current);
    orc.Go(State.Chase); orc.Go(State.Chase); orc.Go(State.Attack);
    while (thought.MoveNext()) Console.WriteLine(thought.Current is float wait ? "wait " + wait : thought.Current ?? "frame");
    orc.Go((State)(((int)orc.Current + 1) % 4));
    Console.WriteLine(orc);
  }
}
