//% if givens or strategy == "brute"
#include <cstdlib>
//% endif
#include <iostream>
using namespace std;

const int MAX = 32;
int n = ${n};
int Q[MAX + BASE];  // the column of each row's queen
//% if givens
const int GIVEN[][2] = {${given-pairs}};
bool is_given[MAX + BASE];

bool givens_clash() {
    for (auto a : GIVEN)
        for (auto b : GIVEN) {
            int down = abs(a[0] - b[0]), across = abs(a[1] - b[1]);
            if (a != b && (down == 0 || across == 0 || down == across)) return true;
        }
    return false;
}
//% endif

void show() {
    for (int i = BASE; i < n + BASE; i++) cout << Q[i] << " ";
    cout << "\n";
}

