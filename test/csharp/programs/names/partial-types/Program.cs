class Program {
  static void Main() {
    var player = new Player();
    player.Hurt(3);
    ((IShown)player).Show();
  }
}
