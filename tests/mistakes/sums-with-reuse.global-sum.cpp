#include <bits/stdc++.h>
using namespace std;

int n, k, sum, dem;
int a[21], b[105];

void xuat(int m) {
    dem++;
    cout << '[' << b[1];
    for (int i = 2; i <= m; i++) cout << ' ' << b[i];
    cout << ']';
}

void Try(int i, int bd) {
    for (int j = bd; j <= n; j++) {
        b[i] = a[j]; sum += a[j];
        if (sum == k) xuat(i);
        else if (sum < k) Try(i + 1, j);
        sum -= a[j];
    }
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n >> k; dem = 0;
        for (int i = 1; i <= n; i++) cin >> a[i];
        Try(1, 1);
        if (dem == 0) cout << "-1";
        cout << endl;
    }
}
