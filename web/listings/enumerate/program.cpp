//% if kind == "word"
#include <algorithm>
//% endif
#include <iostream>
//% if kind == "word"
#include <string>
//% endif
using namespace std;

const int MAX = 20;
//% if kind == "combinations"
int n = ${n}, k = ${k};
//% elif kind == "word"
int n = 0, k = ${k};
string word[MAX] = {${letters}};
// each different letter, and how many of it are left
string letter[MAX + 1];
int copies[MAX + 1];
//% else
int n = ${n};
//% endif
//% if not givens
int x[MAX + BASE];
//% elif base == 0
int x[MAX] = {${prefix}};
//% else
int x[MAX + 1] = {0, ${prefix}};
//% endif
//% if kind == "permutations"
bool used[MAX + 1];
//% endif

void show() {
    //% if kind == "binary"
    for (int i = BASE; i < n + BASE; i++) cout << x[i];
    //% elif kind == "permutations"
    for (int i = BASE; i < n + BASE; i++) cout << x[i] << " ";
    //% elif kind == "combinations"
    for (int i = BASE; i < k + BASE; i++) cout << x[i] << " ";
    //% else
    for (int i = BASE; i < k + BASE; i++) cout << letter[x[i]];
    //% endif
    cout << "\n";
}

//% if find == "first"
bool Try(int i) {  //@ start
//% else
void Try(int i) {  //@ start
//% endif
    //% if kind in ["combinations", "word"]
    if (i == k + BASE) {
    //% else
    if (i == n + BASE) {
    //% endif
        show();  //@ solution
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
        x[i] = v;  //@ placed
        used[v] = true;
    //% elif kind == "word"
    for (int v = 1; v <= n; v++) {
        if (copies[v] == 0) continue;  //@ rejected
        x[i] = v;  //@ placed
        copies[v]--;
    //% elif base == 0
    for (int v = i > 0 ? x[i - 1] + 1 : 1; v <= n - k + i + 1; v++) {
        x[i] = v;  //@ placed
    //% else
    for (int v = x[i - 1] + 1; v <= n - k + i; v++) {
        x[i] = v;  //@ placed
    //% endif
        //% if find == "first"
        if (Try(i + 1)) return true;
        //% else
        Try(i + 1);
        //% endif
        //% if kind == "permutations"
        used[v] = false;  //@ undone
        //% elif kind == "word"
        copies[v]++;  //@ undone
        //% else
        // x[i] will be overwritten, so it needs no reset  //@ undone
        //% endif
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% if not givens and kind == "combinations"
    cin >> n >> k;  // with no input, the puzzle above is used
    //% elif not givens and kind == "word"
    cin >> k;  // with no input, the puzzle above is used
    for (int p = 0; p < k; p++) cin >> word[p];
    //% elif not givens
    cin >> n;  // with no input, the puzzle above is used
    //% endif
    //% if kind == "word"
    sort(word, word + k);
    for (int p = 0; p < k; p++) {
        if (word[p] != letter[n]) letter[++n] = word[p];
        copies[n]++;
    }
    //% endif
    //% if givens and kind != "binary"
    for (int p = BASE; p < ${start}; p++) {
        //% if kind == "permutations"
        if (used[x[p]]) {  // the givens break a rule
        //% elif kind == "word"
        if (copies[x[p]] == 0) {  // the givens break a rule
        //% else
        if ((p > BASE && x[p] <= x[p - 1]) || x[p] > n - k + p + 1 - BASE) {
        //% endif
            cout << "No solution" << endl;
            return 0;
        }
        //% if kind == "permutations"
        used[x[p]] = true;
        //% elif kind == "word"
        copies[x[p]]--;
        //% endif
    }
    //% endif
    Try(${start});
}
