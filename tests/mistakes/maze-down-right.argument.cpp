#include <bits/stdc++.h>
using namespace std;

int n, a[10][10];
vector<string> v;

void Try(int i, int j, string s) {
    if (i == n && j == n) { v.push_back(s); return; }
    if (i < n && a[i + 1][j]) Try(i + 1, j, s + 'D');
    if (j < n && a[i][j + 1]) Try(i, j + 1, s + 'R');
}

void solve() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> a[i][j];
    v.clear();
    if (a[1][1]) Try(1, 1, "");
    if (v.empty()) cout << -1;
    for (auto s : v) cout << s << ' ';
    cout << '\n';
}

int main() {
    int t; cin >> t;
    while (t--) solve();
}
