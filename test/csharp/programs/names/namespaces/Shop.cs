namespace Game.Shop {
  class Item { public override string ToString() => "shop item"; }
  static class Prices { public static int Of(Item item) => Rules.Tax + 1; }
}

namespace Game {
  static class Rules { public const int Tax = 2; }
}
