#include <bits/stdc++.h>
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
#define pb push_back
#define sz(x) (int)(x).size()
#define faster ios_base::sync_with_stdio(0); cin.tie(0)
using namespace std;

int n, k, a[15];
vector<int> v;
vector<vector<int>> res;

void Try(int pos, int sum) {
    if (sum == k) { res.pb(v); return; }
    FOR(j, pos, n) {
        if (sum + a[j] > k) break;
        v.pb(a[j]);
        Try(j + 1, sum + a[j]);
        v.pop_back();
    }
}

int main() {
    faster;
    int t; cin >> t;
    while (t--) {
        cin >> n >> k;
        FOR(i, 1, n) cin >> a[i];
        sort(a + 1, a + n + 1);
        res.clear();
        Try(1, 0);
        if (res.empty()) cout << -1;
        for (auto &x : res) {
            cout << '[';
            FOR(i, 0, sz(x) - 1) cout << x[i] << (i + 1 < sz(x) ? " " : "] ");
        }
        cout << '\n';
    }
}
