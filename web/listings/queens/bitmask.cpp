//% include "board.cpp"
using Mask = unsigned long long;  // the lowest bit is the first column
const Mask ALL = (1ULL << n) - 1;
//% if givens

Mask hit_by_given(int r) {
    Mask hit = 0;
    for (auto given : GIVEN)
        for (int j = BASE; j < n + BASE; j++)
            if (j == given.second || std::abs(j - given.second) == std::abs(r - given.first))
                hit |= 1ULL << (j - BASE);
    return hit;
}
//% endif

//% if find == "first"
bool place(int r, Mask cols, Mask left, Mask right) {  //@ start
    if (r == n + BASE) {
        for (int i = BASE; i < n + BASE; i++) std::printf("%d ", Q[i]);  //@ solution
        std::puts("");
        return true;
    }
//% else
long long count = 0;

void place(int r, Mask cols, Mask left, Mask right) {  //@ start
    if (r == n + BASE) {
        for (int i = BASE; i < n + BASE; i++) std::printf("%d ", Q[i]);  //@ solution
        std::puts("");
        count++;
        return;
    }
//% endif
    //% if givens
    if (GIVEN.count(r)) return place(r + 1, cols, left >> 1, right << 1);
    Mask free = ALL & ~(cols | left | right | hit_by_given(r));
    //% else
    Mask free = ALL & ~(cols | left | right);
    //% endif
    while (free) {
        Mask bit = free & -free;
        free -= bit;
        int j = __builtin_ctzll(bit) + BASE;
        Q[r] = j;  //@ placed
    //% if find == "first"
        if (place(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1))
            return true;
        Q[r] = -1;  //@ undone
    }
    return false;
    //% else
        place(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1);
        Q[r] = -1;  //@ undone
    }
    //% endif
}

int main() {
    //% include "givens.cpp"
    //% if find == "first"
    if (!place(BASE, 0, 0, 0)) std::puts("No solution");
    //% else
    place(BASE, 0, 0, 0);
    if (count == 0) std::puts("No solution");
    //% endif
}
