#include <cstdio>
//% if givens
#include <set>
//% endif

const int n = ${n};
//% if base == 0
const long long X[] = {${items}};
//% else
const long long X[] = {0, ${items}};
//% endif
//% if givens
const std::set<int> GIVEN = {${given-places}};  // the places picked by hand
//% endif
bool chosen[n + BASE];

//% if strategy == "pruned"
bool cut(int i, long long T) {
    long long rest = 0;
    //% if givens
    for (int k = BASE; k < i + BASE; k++) rest += GIVEN.count(k) ? 0 : X[k];
    //% else
    for (int k = BASE; k < i + BASE; k++) rest += X[k];
    //% endif
    return T < 0 || rest < T;
}
//% else
bool cut(int, long long T) {
    //% if bug == "flipped-cut"
    return T > 0;  // should be T < 0  //@ changed
    //% elif bug == "negative-items"
    return T < 0;  // wrong once an item is negative  //@ changed
    //% else
    return T < 0;
    //% endif
}
//% endif

//% if find == "first"
// Makes T from the first i numbers.
bool solve(int i, long long T) {  //@ start
    if (T == 0) {
        for (int k = BASE; k < n + BASE; k++) if (chosen[k]) std::printf("%lld ", X[k]);  //@ solution
        std::puts("");
        return true;
    }
    if (i == 0) return false;
    //% if givens
    if (GIVEN.count(i - 1 + BASE)) return solve(i - 1, T);
    //% endif
    long long x = X[i - 1 + BASE];
    if (!cut(i - 1, T - x)) {  //@ rejected take
        chosen[i - 1 + BASE] = true;  //@ placed take
        if (solve(i - 1, T - x)) return true;
        chosen[i - 1 + BASE] = false;  //@ undone take
    }
    if (!cut(i - 1, T)) {  //@ rejected skip
        if (solve(i - 1, T)) return true;  //@ placed skip, undone skip
    }
    return false;
}
//% else
long long count = 0;

// Makes T from the first i numbers.
void solve(int i, long long T) {  //@ start
    if (T == 0 && i == 0) {  // counts only once no items remain: a zero may still join
        for (int k = BASE; k < n + BASE; k++) if (chosen[k]) std::printf("%lld ", X[k]);  //@ solution
        std::puts("");
        count++;
        return;
    }
    if (i == 0) return;
    //% if givens
    if (GIVEN.count(i - 1 + BASE)) return solve(i - 1, T);
    //% endif
    long long x = X[i - 1 + BASE];
    if (!cut(i - 1, T - x)) {  //@ rejected take
        chosen[i - 1 + BASE] = true;  //@ placed take
        solve(i - 1, T - x);
        chosen[i - 1 + BASE] = false;  //@ undone take
    }
    if (!cut(i - 1, T)) {  //@ rejected skip
        solve(i - 1, T);  //@ placed skip, undone skip
    }
}
//% endif

int main() {
    long long T = ${target};
    //% if givens
    for (int k : GIVEN) chosen[k] = true, T -= X[k];
    if (T < 0) {
        std::puts("No solution");
        return 0;
    }
    //% endif
    //% if find == "first" and strategy == "plain"
    if (cut(n, T) || !solve(n, T)) std::puts("No solution");
    //% elif find == "first"
    if (!solve(n, T)) std::puts("No solution");
    //% elif strategy == "plain"
    if (!cut(n, T)) solve(n, T);
    if (count == 0) std::puts("No solution");
    //% else
    solve(n, T);
    if (count == 0) std::puts("No solution");
    //% endif
}
