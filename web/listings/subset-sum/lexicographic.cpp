//% include "head.cpp"
int m = 0, order[MAX + BASE];  // the places from 1, smallest number first

bool is_smaller(int i, int j) {
    return X[i - 1 + BASE] < X[j - 1 + BASE];
}

void show() {
    //% if givens
    for (int p : GIVEN) cout << X[p] << " ";
    //% endif
    for (int k = BASE; k < m + BASE; k++)
        if (chosen[order[k] - 1 + BASE]) cout << X[order[k] - 1 + BASE] << " ";
    cout << "\n";
}

//% if kind == "distinct"
// Has an equal number been skipped? Then taking this one finds nothing new.
bool repeats(int k) {
    if (k == BASE) return false;
    int i = order[k], before = order[k - 1];
    return X[before - 1 + BASE] == X[i - 1 + BASE] && !chosen[before - 1 + BASE];
}

//% endif
// Makes T from the k-th smallest number and those after it.
//% if find == "first"
bool Try(int k, long long T) {  //@ start
    if (T == 0) {
        show();  //@ solution
        return true;
    }
    if (k == m + BASE) return false;
//% else
void Try(int k, long long T) {  //@ start
    if (T == 0 && k == m + BASE) {  // counts only once no items remain: a zero may still join
        show();  //@ solution
        found++;
        return;
    }
    if (k == m + BASE) return;
//% endif
    int i = order[k];
    long long x = X[i - 1 + BASE];
    //% if kind == "distinct"
    if (!repeats(k) && x <= T) {  //@ rejected take
    //% else
    if (x <= T) {  //@ rejected take
    //% endif
        chosen[i - 1 + BASE] = true;  //@ placed take
        //% if find == "first"
        if (Try(k + 1, T - x)) return true;
        //% else
        Try(k + 1, T - x);
        //% endif
        chosen[i - 1 + BASE] = false;  //@ undone take
    }
    //% if find == "first"
    if (Try(k + 1, T)) return true;  //@ placed skip, undone skip
    return false;
    //% else
    Try(k + 1, T);  //@ placed skip, undone skip
    //% endif
}

int main() {
    //% include "input.cpp"
    for (int i = 1; i <= n; i++) {
        //% if givens
        if (GIVEN.count(i - 1 + BASE)) continue;
        //% endif
        order[m + BASE] = i;
        m++;
    }
    stable_sort(order + BASE, order + m + BASE, is_smaller);
    //% if find == "first"
    if (!Try(BASE, target)) cout << "No solution" << endl;
    //% else
    Try(BASE, target);
    if (found == 0) cout << "No solution" << endl;
    //% endif
}
