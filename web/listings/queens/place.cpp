//% if find == "first"
bool place(int r) {  //@ start
    if (r == n + BASE) {
        for (int i = BASE; i < n + BASE; i++) std::printf("%d ", Q[i]);  //@ solution
        std::puts("");
        return true;
    }
//% else
long long count = 0;

void place(int r) {  //@ start
    if (r == n + BASE) {
        for (int i = BASE; i < n + BASE; i++) std::printf("%d ", Q[i]);  //@ solution
        std::puts("");
        count++;
        return;
    }
//% endif
    //% if givens
    if (GIVEN.count(r)) return place(r + 1);
    //% endif
    for (int j = BASE; j < n + BASE; j++) {
        //% if strategy == "brute"
        if (r != last || no_clash(r, j)) {  //@ rejected
        //% else
        if (safe(r, j)) {  //@ rejected
        //% endif
            Q[r] = j;  //@ placed
            //% if strategy == "arrays"
            mark(r, j, true);
            //% endif
            //% if find == "first"
            if (place(r + 1)) return true;
            //% else
            place(r + 1);
            //% endif
            //% if strategy == "arrays" and bug == "no-undo"
            // mark(r, j, false);  was removed  //@ undone, changed
            //% elif strategy == "arrays"
            mark(r, j, false);  //@ undone
            //% elif bug == "no-undo"
            // Q[r] = -1;  was removed  //@ undone, changed
            //% else
            Q[r] = -1;  //@ undone
            //% endif
        }
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% include "givens.cpp"
    //% if find == "first"
    if (!place(BASE)) std::puts("No solution");
    //% else
    place(BASE);
    if (count == 0) std::puts("No solution");
    //% endif
}
