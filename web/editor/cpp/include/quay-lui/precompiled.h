// The precompiled header. What the functions below use is compiled once, with optimisation, when the site is built.
// A program that uses the same containers then compiles sooner and runs faster. The functions are never called.
#pragma once

#include <quay-lui/common.h>

namespace __quay_lui {
template <class Item> void use_vector(Item item) {
  std::vector<Item> empty, sized(1), filled(1, item), copy(sized);
  empty = sized;
  empty = std::move(filled);
  empty.push_back(item);
  empty.push_back(Item());
  empty[0] = empty.back();
  empty.pop_back();
  empty.resize(empty.size() + empty.empty());
  std::sort(empty.begin(), empty.end());
  std::reverse(empty.begin(), empty.end());
  for (Item &each : empty) item = each;
  empty.clear();
}

template <class Key> void use_set_and_map(Key key) {
  std::set<Key> set;
  set.insert(key);
  if (set.find(key) != set.end() && set.count(key)) set.clear();
  for (const Key &each : set) key = each;
  std::map<Key, int> map;
  map[key]++;
  for (auto &each : map) key = each.first;
  map.clear();
}

inline void use_all(std::string text) {
  use_vector(0);
  use_vector(0LL);
  use_vector(text);
  use_vector(std::vector<int>());
  use_vector(std::pair<int, int>());
  use_set_and_map(0);
  use_set_and_map(text);
  std::getline(std::cin >> text >> text[0], text);
  std::cout << text + "" + ' ' + text + std::to_string(text == "") << "" << ' ' << std::endl;
}
} // namespace __quay_lui
