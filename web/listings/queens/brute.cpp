//% include "board.cpp"
int last;  // the row that is filled last

bool no_clash(int r, int j) {
    Q[r] = j;
    for (int k = BASE; k < n + BASE; k++)
        for (int i = BASE; i < k; i++)
            if (Q[i] == Q[k] || abs(Q[i] - Q[k]) == k - i) return false;
    return true;
}

//% include "place.cpp"
