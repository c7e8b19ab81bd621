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

// The result is the process's status. It fails if the program has left some of its input unread.
int run(int number, int (*program)()) {
    std::printf("@@ %d\n", number);
    try {
        program();
    } catch (Stop) {
    }
    char unread;
    if (std::scanf(" %c", &unread) != 1) return 0;
    std::fprintf(stderr, "the input was not read to its end\n");
    return 1;
}
