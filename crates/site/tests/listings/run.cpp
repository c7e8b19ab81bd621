// programs.rs puts the headers and MOST_PRINTS before this, and the programs after it.

#include <cstdio>

struct Stop {};
int prints;

// It lets one expression for a move serve Python and C++.
template <class Container> int len(const Container& items) { return items.size(); }

void print_step(const char* label, int slot, int value) {
    std::printf("@ %s: %d %d\n", label, slot, value);
    if (++prints == MOST_PRINTS) throw Stop();
}

void run(int number, int (*program)()) {
    std::printf("@@ %d\n", number);
    prints = 0;
    try {
        program();
    } catch (Stop) {
    }
}
