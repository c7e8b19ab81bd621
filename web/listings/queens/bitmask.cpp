//% include "board.cpp"
using Mask = unsigned long long;  // the lowest bit is the first column
//% if givens

Mask hit_by_given(int r) {
    Mask hit = 0;
    for (auto queen : GIVEN)
        for (int j = BASE; j < n + BASE; j++)
            if (j == queen[1] || abs(j - queen[1]) == abs(r - queen[0]))
                hit |= 1ULL << (j - BASE);
    return hit;
}
//% endif

//% if find == "first"
bool Try(int r, Mask cols, Mask left, Mask right) {  //@ start
    if (r == n + BASE) {
        show();  //@ solution
        return true;
    }
//% else
long long found = 0;

void Try(int r, Mask cols, Mask left, Mask right) {  //@ start
    if (r == n + BASE) {
        show();  //@ solution
        found++;
        return;
    }
//% endif
    //% if givens
    if (is_given[r]) return Try(r + 1, cols, left >> 1, right << 1);
    Mask free = ((1ULL << n) - 1) & ~(cols | left | right | hit_by_given(r));
    //% else
    Mask free = ((1ULL << n) - 1) & ~(cols | left | right);
    //% endif
    while (free) {
        Mask bit = free & -free;
        free -= bit;
        int j = __builtin_ctzll(bit) + BASE;
        Q[r] = j;  //@ placed
    //% if find == "first"
        if (Try(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1))
            return true;
        Q[r] = -1;  //@ undone
    }
    return false;
    //% else
        Try(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1);
        Q[r] = -1;  //@ undone
    }
    //% endif
}

int main() {
    //% include "input.cpp"
    //% if find == "first"
    if (!Try(BASE, 0, 0, 0)) cout << "No solution" << endl;
    //% else
    Try(BASE, 0, 0, 0);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
