#include <bits/stdc++.h>
using namespace std;

int n, X, a[25];
bool ok;

void Try(int i, int sum, vector<int> v) {
    if (sum == X) {
        ok = true;
        cout << "[";
        for (int j = 0; j + 1 < (int)v.size(); j++) cout << v[j] << " ";
        cout << v.back() << "]";
        return;
    }
    if (i == n || sum + a[i] > X) return;
    v.push_back(a[i]);
    Try(i, sum + a[i], v);
    v.pop_back();
    Try(i + 1, sum, v);
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n >> X;
        for (int i = 0; i < n; i++) cin >> a[i];
        ok = false;
        Try(0, 0, {});
        if (!ok) cout << -1;
        cout << "\n";
    }
}
