#include <bits/stdc++.h>
using namespace std;

int main() {
    int n; cin >> n;
    vector<vector<int>> c(n, vector<int>(n));
    int low = INT_MAX, best = INT_MAX;
    for (auto &row : c) for (int &x : row) { cin >> x; if (x) low = min(low, x); }
    function<void(int, int, int, int)> go = [&](int u, int mask, int legs, int cost) {
        if (cost + legs * low >= best) return;
        if (legs == 1) { best = min(best, cost + c[u][0]); return; }
        for (int v = 1; v < n; v++)
            if (!(mask >> v & 1)) go(v, mask | 1 << v, legs - 1, cost + c[u][v]);
    };
    go(0, 1, n, 0);
    cout << best << endl;
}
