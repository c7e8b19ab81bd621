//% include "head.cpp"

void show() {
    for (int p = BASE; p < n + BASE; p++)
        if (chosen[p]) cout << X[p] << " ";
    cout << "\n";
}

//% if strategy == "pruned"
bool cut(int i, long long T) {
    long long rest = 0;
    //% if givens
    for (int p = BASE; p < i + BASE; p++) rest += GIVEN.count(p) ? 0 : X[p];
    //% else
    for (int p = BASE; p < i + BASE; p++) rest += X[p];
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

//% if kind == "distinct"
// Has an equal number been skipped? Then taking this one finds nothing new.
bool repeats(int i) {
    for (int p = i + BASE; p < n + BASE; p++)
        if (X[p] == X[i - 1 + BASE] && !chosen[p]) return true;
    return false;
}

//% endif
// Makes T from the first i numbers.
//% if find == "first"
bool Try(int i, long long T) {  //@ start
    if (T == 0) {
        show();  //@ solution
        return true;
    }
    if (i == 0) return false;
//% else
void Try(int i, long long T) {  //@ start
    if (T == 0 && i == 0) {  // counts only once no items remain: a zero may still join
        show();  //@ solution
        found++;
        return;
    }
    if (i == 0) return;
//% endif
    //% if givens
    if (GIVEN.count(i - 1 + BASE)) return Try(i - 1, T);
    //% endif
    long long x = X[i - 1 + BASE];
    //% if kind == "distinct"
    if (!repeats(i) && !cut(i - 1, T - x)) {  //@ rejected take
    //% else
    if (!cut(i - 1, T - x)) {  //@ rejected take
    //% endif
        chosen[i - 1 + BASE] = true;  //@ placed take
        //% if find == "first"
        if (Try(i - 1, T - x)) return true;
        //% else
        Try(i - 1, T - x);
        //% endif
        chosen[i - 1 + BASE] = false;  //@ undone take
    }
    if (!cut(i - 1, T)) {  //@ rejected skip
        //% if find == "first"
        if (Try(i - 1, T)) return true;  //@ placed skip, undone skip
        //% else
        Try(i - 1, T);  //@ placed skip, undone skip
        //% endif
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% include "input.cpp"
    //% if find == "first" and strategy == "plain"
    if (cut(n, target) || !Try(n, target)) cout << "No solution" << endl;
    //% elif find == "first"
    if (!Try(n, target)) cout << "No solution" << endl;
    //% elif strategy == "plain"
    if (!cut(n, target)) Try(n, target);
    if (found == 0) cout << "No solution" << endl;
    //% else
    Try(n, target);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
