#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < n; ++i)
using namespace std;
typedef long long ll;

ll a[8][8], ans, cur;
bool c[8], d1[15], d2[15];

void Try(int i) {
    if (i == 8) { ans = max(ans, cur); return; }
    rep(j, 8) if (!c[j] && !d1[i - j + 7] && !d2[i + j]) {
        c[j] = d1[i - j + 7] = d2[i + j] = 1; cur += a[i][j];
        Try(i + 1);
        c[j] = d1[i - j + 7] = d2[i + j] = 0; cur -= a[i][j];
    }
}

int main() {
    int t; cin >> t;
    while (t--) {
        rep(i, 8) rep(j, 8) cin >> a[i][j];
        ans = cur = 0; Try(0);
        cout << ans << '\n';
    }
}
