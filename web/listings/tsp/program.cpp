#include <algorithm>
#include <iostream>
using namespace std;

const int MAX = 16;
const long long INF = 1e12;  // no road
int n = ${n};
long long c[MAX + BASE][MAX + BASE] = {
    //% if base == 1
    {},
    //% endif
${costs-braces}
};
int x[MAX + BASE], best_x[MAX + BASE];  // x[i] is the i-th city of the trip
bool used[MAX + BASE];
long long best = 1e18;
//% if strategy == "bound"
long long cmin;  // the cheapest road of all

// The least that a trip can cost, if reaching its i-th city costs this much.
long long bound(int i, long long cost) {
    return cost + (n + BASE - i) * cmin;
}

void prepare() {
    //% if not bug
    cmin = INF;
    //% endif
    for (int u = BASE; u < n + BASE; u++)
        for (int v = BASE; v < n + BASE; v++)
            //% if bug
            if (u != v && c[u][v] < INF) cmin = max(cmin, c[u][v]);  // should be the cheapest  //@ changed
            //% else
            if (u != v) cmin = min(cmin, c[u][v]);
            //% endif
}
//% elif strategy == "strong"
long long out[MAX + BASE];  // the cheapest way out of each city
int order[MAX + BASE][MAX];  // the cities to try from each city, nearest first

// The least that a trip can cost, if reaching its next city costs this much.
long long bound(long long cost) {
    for (int u = BASE; u < n + BASE; u++) if (!used[u]) cost += out[u];
    return cost;
}

void prepare() {
    for (int u = BASE; u < n + BASE; u++) {
        //% if not bug
        out[u] = INF;
        //% endif
        for (int v = BASE; v < n + BASE; v++)
            //% if bug
            if (u != v && c[u][v] < INF) out[u] = max(out[u], c[u][v]);  // should be the cheapest  //@ changed
            //% else
            if (u != v) out[u] = min(out[u], c[u][v]);
            //% endif
        //% if base == 0
        for (int k = 0; k < n - 1; k++) order[u][k] = k + 1;
        //% else
        for (int k = 0; k < n - 1; k++) order[u][k] = k + 2;
        //% endif
        stable_sort(order[u], order[u] + n - 1, [u](int a, int b) { return c[u][a] < c[u][b]; });
    }
}
//% endif

bool can_go(int u, int j) {
    return !used[j] && c[u][j] < INF;
}

void Try(int i, long long cost) {  //@ start
    int u = x[i - 1];
    if (i == n + BASE) {
        if (c[u][BASE] < INF && cost + c[u][BASE] < best) {
            best = cost + c[u][BASE];  //@ solution
            copy(x, x + n + BASE, best_x);
        }
        return;
    }
    //% if strategy == "strong"
    for (int k = 0; k < n - 1; k++) {
        int j = order[u][k];
    //% elif base == 0
    for (int j = 1; j < n; j++) {
    //% else
    for (int j = 2; j <= n; j++) {
    //% endif
        //% if strategy == "strong"
        if (can_go(u, j) && bound(cost + c[u][j]) < best) {  //@ rejected
        //% elif strategy == "bound"
        if (can_go(u, j) && bound(i, cost + c[u][j]) < best) {  //@ rejected
        //% else
        if (can_go(u, j)) {  //@ rejected
        //% endif
            x[i] = j;  //@ placed
            used[j] = true;
            Try(i + 1, cost + c[u][j]);
            used[j] = false;  //@ undone
        }
    }
}

int main() {
    //% if not givens
    cin >> n;  // with no input, the puzzle above is used
    for (int u = BASE; u < n + BASE; u++) {
        for (int v = BASE; v < n + BASE; v++) {
            cin >> c[u][v];
            if (c[u][v] < 0) c[u][v] = INF;  // -1 is no road
        }
    }
    //% endif
    //% if strategy != "plain"
    prepare();
    //% endif
    x[BASE] = BASE;
    used[BASE] = true;
    //% if givens
    int i = BASE;
    long long cost = 0;
    for (int j : {${path}}) {  // the cities visited by hand
        if (!can_go(x[i], j)) {
            cout << "No solution" << "\n";
            return 0;
        }
        cost += c[x[i]][j];
        x[++i] = j;
        used[j] = true;
    }
    Try(i + 1, cost);
    //% elif base == 0
    Try(1, 0);
    //% else
    Try(2, 0);
    //% endif
    if (best >= INF) {
        cout << "No solution" << "\n";
        return 0;
    }
    cout << best << "\n";
    for (int k = BASE; k < n + BASE; k++) cout << best_x[k] << " ";
    cout << BASE << "\n";
}
