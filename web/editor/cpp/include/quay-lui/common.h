// The standard headers that most programs use, and the extras of GCC that students rely on.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace std {
// libc++ uses the name for a function of its own, which refuses signed numbers.
template <class Number> constexpr Number __quay_lui_gcd(Number a, Number b) {
  return b == 0 ? a : __quay_lui_gcd<Number>(b, a % b);
}
#define __gcd __quay_lui_gcd

constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
} // namespace std

extern "C" char *gets(char *line);
