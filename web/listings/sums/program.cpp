#include <algorithm>
#include <iostream>
using namespace std;

const int MAX = 50, MAX_PARTS = 1001;
int n = ${n}, target = ${target};
//% if base == 0
int a[MAX] = {${items}};
//% else
int a[MAX + 1] = {0, ${items}};
//% endif
int x[MAX_PARTS + BASE];  // a[x[i]] is part i
bool found;

bool fits(int part, int rest) {
    //% if strategy == "pruned"
    return part == rest || part <= rest - part;  // no later part is less than this one
    //% else
    return part <= rest;
    //% endif
}

// Chooses part i from a[first] onwards. The parts from here on must add up to rest.
void Try(int i, int first, int rest) {  //@ start
    if (rest == 0) {
        for (int k = BASE; k < i; k++) cout << a[x[k]] << " ";  //@ solution
        cout << "\n";
        found = true;
        return;
    }
    for (int j = first; j < n + BASE; j++) {
        if (fits(a[j], rest)) {  //@ rejected
            x[i] = j;  //@ placed
            Try(i + 1, j, rest - a[j]);  // j, not j + 1: it may be used again
            //% if find == "first"
            if (found) return;
            //% endif
            // x[i] is simply overwritten  //@ undone
        }
    }
}

int main() {
    //% if givens
    int i = BASE, first = BASE, rest = target;
    bool legal = true;
    for (int j : {${given-places}}) {  // the places picked by hand
        legal = legal && j >= first && a[j] <= rest;
        x[i++] = first = j;
        rest -= a[j];
    }
    if (legal) Try(i, first, rest);
    //% else
    cin >> n >> target;  // with no input, the puzzle above is used
    for (int j = BASE; j < n + BASE; j++) cin >> a[j];
    sort(a + BASE, a + n + BASE);
    Try(BASE, BASE, target);
    //% endif
    if (!found) cout << "No solution" << "\n";
}
