#include <algorithm>
#include <iostream>
using namespace std;

const int MAX = 40;
int n = ${n};
long long W = ${capacity}, best = -1;
//% if base == 0
long long w[MAX] = {${weights}};
long long v[MAX] = {${items}};
//% else
long long w[MAX + 1] = {0, ${weights}};
long long v[MAX + 1] = {0, ${items}};
//% endif
bool x[MAX + BASE], best_x[MAX + BASE];  // x[i] is whether item i is in the bag
//% if strategy == "strong"
int order[MAX + BASE];  // the items by falling value per weight

bool denser(int i, int j) {
    return v[i] * w[j] > v[j] * w[i];
}

// The most that the bag could be worth once the items after order[t] are decided too.
long long bound(int t, long long weight, long long value) {
    for (int k = t + 1; k < n + BASE; k++) {
        int i = order[k];
        //% if givens
        if (x[i]) continue;  // picked by hand
        //% endif
        //% if bug
        if (weight + w[i] > W) return value;  // should add the part of item i that fits  //@ changed
        //% else
        if (weight + w[i] > W) return value + (W - weight) * v[i] / w[i];  // and the part of item i that fits
        //% endif
        weight += w[i];
        value += v[i];
    }
    return value;
}
//% elif strategy == "bound"

// The most that the bag could be worth once the items after i are decided too.
long long bound(int i, long long value) {
    long long more = 0;
    for (int k = i + 1; k < n + BASE; k++) {
        //% if givens
        if (x[k]) continue;  // picked by hand
        //% endif
        //% if bug
        more = max(more, v[k]);  // should add every item  //@ changed
        //% else
        more += v[k];
        //% endif
    }
    return value + more;
}
//% endif

//% if strategy == "strong"
void Try(int t, long long weight, long long value) {  //@ start
    if (t == n + BASE) {
//% else
void Try(int i, long long weight, long long value) {  //@ start
    if (i == n + BASE) {
//% endif
        if (value > best) {
            best = value;  //@ solution
            copy(x, x + n + BASE, best_x);
        }
        return;
    }
    //% if strategy == "strong"
    int i = order[t];
    //% if givens
    if (x[i]) return Try(t + 1, weight, value);  // picked by hand
    //% endif
    if (weight + w[i] <= W && bound(t, weight + w[i], value + v[i]) > best) {  //@ rejected take
        x[i] = true;  //@ placed take
        Try(t + 1, weight + w[i], value + v[i]);
        x[i] = false;  //@ undone take
    }
    if (bound(t, weight, value) > best) {  //@ rejected skip
        Try(t + 1, weight, value);  //@ placed skip, undone skip
    }
    //% else
    //% if givens
    if (x[i]) return Try(i + 1, weight, value);  // picked by hand
    //% endif
    //% if strategy == "bound"
    if (weight + w[i] <= W && bound(i, value + v[i]) > best) {  //@ rejected take
    //% else
    if (weight + w[i] <= W) {  //@ rejected take
    //% endif
        x[i] = true;  //@ placed take
        Try(i + 1, weight + w[i], value + v[i]);
        x[i] = false;  //@ undone take
    }
    //% if strategy == "bound"
    if (bound(i, value) > best) {  //@ rejected skip
        Try(i + 1, weight, value);  //@ placed skip, undone skip
    }
    //% else
    Try(i + 1, weight, value);  //@ placed skip, undone skip
    //% endif
    //% endif
}

int main() {
    //% if not givens
    cin >> n >> W;  // with no input, the puzzle above is used
    for (int i = BASE; i < n + BASE; i++) cin >> w[i] >> v[i];
    //% endif
    //% if strategy == "strong"
    for (int i = BASE; i < n + BASE; i++) order[i] = i;
    stable_sort(order + BASE, order + n + BASE, denser);
    //% endif
    //% if givens
    long long weight = 0, value = 0;
    for (int i : {${given-places}}) {  // the places picked by hand
        x[i] = true;
        weight += w[i];
        value += v[i];
    }
    if (weight > W) {
        cout << "No solution" << "\n";
        return 0;
    }
    Try(BASE, weight, value);
    //% else
    Try(BASE, 0, 0);
    //% endif
    cout << best << "\n";
    for (int i = BASE; i < n + BASE; i++) if (best_x[i]) cout << i << " ";
    cout << "\n";
}
