//% include "grid.cpp"

//% include "feasible.cpp"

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
    for (int d = 1; d <= N; d++) {
        if (feasible(r, c, d)) {  //@ rejected
            grid[r][c] = d;  //@ placed
            //% if bug == "greedy"
            return Try();  // never tries another digit  //@ changed
            //% elif find == "first"
            if (Try()) return true;
            //% else
            Try();
            //% endif
            //% if bug == "no-undo"
            // grid[r][c] = 0;  was removed  //@ undone, changed
            //% elif bug == "late-undo"
            // d stays in the cell for now  //@ undone
            //% elif bug != "greedy"
            grid[r][c] = 0;  //@ undone
            //% endif
        }
    }
    //% if bug == "late-undo"
    grid[r][c] = 0;  // moved after the loop  //@ changed
    //% endif
    //% if find == "first"
    return false;
    //% endif
}

//% include "main.cpp"
