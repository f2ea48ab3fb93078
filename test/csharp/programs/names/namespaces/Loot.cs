namespace Game.Loot {
  class Item { public Shop.Item sold = new Shop.Item(); }
}

namespace Game.Quests {
  class Item { public int id = 5; }
}
