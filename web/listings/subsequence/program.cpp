#include <cstdio>
//% if givens
#include <set>
//% endif
#include <vector>

const int n = ${n};
//% if base == 0
const long long X[] = {${items}};
//% else
const long long X[] = {0, ${items}};
//% endif
//% if givens
const std::set<int> GIVEN = {${given-places}};  // the places picked by hand
//% endif
std::vector<long long> chosen, best;

bool fits(long long x) {
    //% if kind == "non-decreasing"
    return chosen.empty() || chosen.back() <= x;
    //% elif kind == "strict"
    return chosen.empty() || chosen.back() < x;
    //% elif kind == "concave"
    return chosen.size() < 2 || 2 * chosen.back() > chosen.end()[-2] + x;
    //% else
    return chosen.size() < 2 || 2 * chosen.back() < chosen.end()[-2] + x;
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

void search(int i) {  //@ start
    if (i == n + BASE) {
        if (chosen.size() > best.size()) {
            best = chosen;  //@ solution
        }
        return;
    }
    //% if givens
    if (GIVEN.count(i)) {
        if (fits(X[i])) chosen.push_back(X[i]), search(i + 1), chosen.pop_back();
        return;
    }
    //% endif
    //% if strategy == "bound"
    if (fits(X[i]) && can_win(chosen.size() + 1, i)) {  //@ rejected take
        chosen.push_back(X[i]);  //@ placed take
        search(i + 1);
        chosen.pop_back();  //@ undone take
    }
    if (can_win(chosen.size(), i)) {  //@ rejected skip
        search(i + 1);  //@ placed skip, undone skip
    }
    //% else
    if (fits(X[i])) {  //@ rejected take
        chosen.push_back(X[i]);  //@ placed take
        search(i + 1);
        chosen.pop_back();  //@ undone take
    }
    search(i + 1);  //@ placed skip, undone skip
    //% endif
}

int main() {
    //% if givens
    if (!givens_clash()) search(BASE);
    if (best.empty()) std::printf("No solution");
    //% else
    search(BASE);
    //% endif
    for (long long x : best) std::printf("%lld ", x);
    std::puts("");
}
