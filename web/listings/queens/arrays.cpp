//% include "board.cpp"
bool cols[MAX + BASE], diags1[2 * MAX], diags2[2 * MAX + BASE];

void mark(int r, int j, bool taken) {
    cols[j] = diags1[r - j + n - 1] = diags2[r + j] = taken;
}

bool safe(int r, int j) {
    //% if bug == "no-diagonal"
    return !(cols[j] || diags2[r + j]);  // diags1 dropped  //@ changed
    //% else
    return !(cols[j] || diags1[r - j + n - 1] || diags2[r + j]);
    //% endif
}

//% include "place.cpp"
