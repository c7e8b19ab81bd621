#include <bits/stdc++.h>
using namespace std;

int n, c[20][20], x[20], cmin = 1e9, d = 0, ans = 1e9;
bool used[20];

void Try(int i) {
    for (int j = 2; j <= n; j++) {
        if (!used[j]) {
            x[i] = j;
            used[j] = true;
            d += c[x[i - 1]][j];
            if (i == n) ans = min(ans, d + c[j][1]);
            else if (d + (n - i + 1) * cmin < ans) Try(i + 1);
            d -= c[x[i - 1]][j];
            used[j] = false;
        }
    }
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            cin >> c[i][j];
            if (i != j) cmin = min(cmin, c[i][j]);
        }
    x[1] = 1;
    Try(2);
    cout << ans;
}
