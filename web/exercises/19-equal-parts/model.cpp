#include <bits/stdc++.h>
using namespace std;

int n, k, share, a[10], load[10];

bool Try(int i) {
    if (i == n) {
        return true;
    }
    for (int j = 0; j < k; j++) {
        if (load[j] + a[i] <= share) {
            load[j] += a[i];
            if (Try(i + 1)) {
                return true;
            }
            load[j] -= a[i];
        }
        if (load[j] == 0) {
            break;
        }
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        int sum = 0;
        for (int i = 0; i < n; i++) {
            cin >> a[i];
            sum += a[i];
        }
        share = sum / k;
        memset(load, 0, sizeof load);
        cout << (sum % k == 0 && Try(0)) << "\n";
    }
}
