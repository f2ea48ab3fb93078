partial class Player : Entity {
  int health = 10;
  partial void OnHurt(int amount);
  partial void OnNeverWritten(int amount);

  public void Hurt(int amount) {
    health -= amount;
    OnHurt(amount);
    OnNeverWritten(health++);
  }
}

class Entity { public string name = "hero"; }
