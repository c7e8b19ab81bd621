#include <iostream>
//% if givens
#include <set>
//% endif
#include <vector>
using namespace std;

const int MAX = 200;
int n = ${n};
//% if base == 0
long long X[MAX] = {${items}};
//% else
long long X[MAX + 1] = {0, ${items}};
//% endif
//% if givens
const set<int> GIVEN = {${given-places}};  // the places picked by hand
//% endif
vector<long long> chosen, best;

bool fits(long long x) {
    //% if kind == "non-decreasing"
    return chosen.empty() || chosen.back() <= x;
    //% elif kind == "strict"
    return chosen.empty() || chosen.back() < x;
    //% elif kind == "concave"
    int k = chosen.size();
    return k < 2 || 2 * chosen[k - 1] > chosen[k - 2] + x;
    //% else
    int k = chosen.size();
    return k < 2 || 2 * chosen[k - 1] < chosen[k - 2] + x;
    //% endif
}

//% if givens
bool givens_clash() {
    for (int i : GIVEN) {
        if (!fits(X[i])) return true;
        chosen.push_back(X[i]);
    }
    chosen.clear();
    return false;
}
//% endif

//% if strategy == "bound"
bool can_win(int length, int i) {
    return length + (n - 1 + BASE - i) > int(best.size());  // even with every item after i
}
//% endif

void Try(int i) {  //@ start
    if (i == n + BASE) {
        if (chosen.size() > best.size()) {
            best = chosen;  //@ solution
        }
        return;
    }
    //% if givens
    if (GIVEN.count(i)) {
        if (fits(X[i])) chosen.push_back(X[i]), Try(i + 1), chosen.pop_back();
        return;
    }
    //% endif
    //% if strategy == "bound"
    if (fits(X[i]) && can_win(chosen.size() + 1, i)) {  //@ rejected take
        chosen.push_back(X[i]);  //@ placed take
        Try(i + 1);
        chosen.pop_back();  //@ undone take
    }
    if (can_win(chosen.size(), i)) {  //@ rejected skip
        Try(i + 1);  //@ placed skip, undone skip
    }
    //% else
    if (fits(X[i])) {  //@ rejected take
        chosen.push_back(X[i]);  //@ placed take
        Try(i + 1);
        chosen.pop_back();  //@ undone take
    }
    Try(i + 1);  //@ placed skip, undone skip
    //% endif
}

int main() {
    //% if givens
    if (!givens_clash()) Try(BASE);
    if (best.empty()) cout << "No solution";
    //% else
    cin >> n;  // with no input, the puzzle above is used
    for (int i = BASE; i < n + BASE; i++) cin >> X[i];
    Try(BASE);
    //% endif
    for (long long x : best) cout << x << " ";
    cout << "\n";
}
