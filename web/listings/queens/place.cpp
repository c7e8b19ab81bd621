//% if find == "first"
bool Try(int r) {  //@ start
    if (r == n + BASE) {
        show();  //@ solution
        return true;
    }
//% else
long long found = 0;

void Try(int r) {  //@ start
    if (r == n + BASE) {
        show();  //@ solution
        found++;
        return;
    }
//% endif
    //% if givens
    if (is_given[r]) return Try(r + 1);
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
            if (Try(r + 1)) return true;
            //% else
            Try(r + 1);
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
    //% include "input.cpp"
    //% if find == "first"
    if (!Try(BASE)) cout << "No solution" << endl;
    //% else
    Try(BASE);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
