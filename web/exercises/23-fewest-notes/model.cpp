#include <bits/stdc++.h>
using namespace std;

int n, best;
long long target, a[30];

void Try(int i, long long sum, int taken) {
    if (sum > target || taken >= best) {
        return;
    }
    if (sum == target) {
        best = taken;
        return;
    }
    if (i == n) {
        return;
    }
    Try(i + 1, sum + a[i], taken + 1);
    Try(i + 1, sum, taken);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> target;
        for (int i = 0; i < n; i++) {
            cin >> a[i];
        }
        best = n + 1;
        Try(0, 0, 0);
        cout << (best <= n ? best : -1) << "\n";
    }
}
