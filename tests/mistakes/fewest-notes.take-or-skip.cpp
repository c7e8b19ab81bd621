#include <bits/stdc++.h>
#define ll long long
using namespace std;

int n, res;
ll S, t[31];

void Try(int i, ll sum, int cnt) {
    if (sum > S) return;
    if (cnt >= res) return;
    if (sum == S) { res = min(res, cnt); return; }
    if (i > n) return;
    Try(i + 1, sum + t[i], cnt + 1);
    Try(i + 1, sum, cnt);
}

int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> S;
        for (int i = 1; i <= n; i++) cin >> t[i];
        res = INT_MAX;
        Try(1, 0, 0);
        cout << (res == INT_MAX ? -1 : res) << endl;
    }
}
