//% include "grid.cpp"

int rows[N + BASE], cols[N + BASE], boxes[N];

void flip(int r, int c, int bit) {
    rows[r] ^= bit;
    cols[c] ^= bit;
    boxes[box(r, c)] ^= bit;
}

//% include "next-blank.cpp"

//% if find == "first"
bool Try() {  //@ start
    int r = 0, c = 0;
    if (!next_blank(r, c)) {
        show();  //@ solution
        return true;
    }
//% else
long long found = 0;

void Try() {  //@ start
    int r = 0, c = 0;
    if (!next_blank(r, c)) {
        show();  //@ solution
        found++;
        return;
    }
//% endif
    int free = ((1 << N) - 1) & ~(rows[r] | cols[c] | boxes[box(r, c)]);
    while (free) {
        int bit = free & -free, d = __builtin_ctz(bit) + 1;
        free -= bit;
        grid[r][c] = d;  //@ placed
        flip(r, c, bit);
        //% if find == "first"
        if (Try()) return true;
        //% else
        Try();
        //% endif
        flip(r, c, bit);
        grid[r][c] = 0;  //@ undone
    }
    //% if find == "first"
    return false;
    //% endif
}

//% include "main.cpp"
