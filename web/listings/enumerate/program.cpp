#include <cstdio>

//% if kind == "combinations"
const int n = ${n}, k = ${k};
//% else
const int n = ${n};
//% endif
//% if not givens
int x[n + BASE];
//% elif base == 0
int x[n] = {${prefix}};
//% else
int x[n + 1] = {0, ${prefix}};
//% endif
//% if kind == "permutations"
bool used[n + 1];
//% endif

//% if find == "first"
bool fill(int i) {  //@ start
//% else
void fill(int i) {  //@ start
//% endif
    //% if kind == "combinations"
    if (i == k + BASE) {
    //% else
    if (i == n + BASE) {
    //% endif
        for (int p = BASE; p < i; p++) std::printf("%d ", x[p]);  //@ solution
        std::puts("");
        //% if find == "first"
        return true;
        //% else
        return;
        //% endif
    }
    //% if kind == "binary"
    for (int v = 0; v <= 1; v++) {
        x[i] = v;  //@ placed
    //% elif kind == "permutations"
    for (int v = 1; v <= n; v++) {
        if (used[v]) continue;  //@ rejected
        x[i] = v, used[v] = true;  //@ placed
    //% else
    for (int v = i > BASE ? x[i - 1] + 1 : 1; v <= n - k + i + 1 - BASE; v++) {
        x[i] = v;  //@ placed
    //% endif
        //% if find == "first"
        if (fill(i + 1)) return true;
        //% else
        fill(i + 1);
        //% endif
        //% if kind == "permutations"
        used[v] = false;  //@ undone
        //% else
        // x[i] will be overwritten, so it needs no reset  //@ undone
        //% endif
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% if givens and kind == "permutations"
    for (int p = BASE; p < ${start}; p++) {
        if (used[x[p]]) {  // the givens break a rule
            std::puts("No solution");
            return 0;
        }
        used[x[p]] = true;
    }
    //% elif givens and kind == "combinations"
    for (int p = BASE; p < ${start}; p++)
        if ((p > BASE && x[p] <= x[p - 1]) || x[p] > n - k + p + 1 - BASE) {
            std::puts("No solution");
            return 0;
        }
    //% endif
    fill(${start});
}
