//% include "board.cpp"

bool safe(int r, int j) {
    //% if givens
    for (int i = BASE; i < n + BASE; i++) {
        if (i >= r && !is_given[i]) continue;
    //% else
    for (int i = BASE; i < r; i++) {
    //% endif
        //% if bug == "no-diagonal"
        if (Q[i] == j || Q[i] == j + (r - i))  // j - (r - i) dropped  //@ changed
        //% else
        if (Q[i] == j || Q[i] == j + (r - i) || Q[i] == j - (r - i))
        //% endif
            return false;
    }
    return true;
}

//% include "place.cpp"
