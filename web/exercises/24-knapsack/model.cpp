#include <bits/stdc++.h>
using namespace std;

int n, capacity, best, w[24], v[24], rest[25];

void Try(int i, int weight, int value) {
    if (value + rest[i] <= best) {
        return;
    }
    if (i == n) {
        best = value;
        return;
    }
    if (weight + w[i] <= capacity) {
        Try(i + 1, weight + w[i], value + v[i]);
    }
    Try(i + 1, weight, value);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> capacity;
        for (int i = 0; i < n; i++) {
            cin >> w[i];
        }
        for (int i = 0; i < n; i++) {
            cin >> v[i];
        }
        rest[n] = 0;
        for (int i = n - 1; i >= 0; i--) {
            rest[i] = rest[i + 1] + v[i];
        }
        best = 0;
        Try(0, 0, 0);
        cout << best << "\n";
    }
}
