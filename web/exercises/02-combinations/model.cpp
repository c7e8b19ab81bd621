#include <bits/stdc++.h>
using namespace std;

int n, k, x[13];

void show() {
    cout << "[" << x[1];
    for (int i = 2; i <= k; i++) {
        cout << " " << x[i];
    }
    cout << "] ";
}

void Try(int i) {
    if (i > k) {
        show();
        return;
    }
    for (int j = x[i - 1] + 1; j <= n - k + i; j++) {
        x[i] = j;
        Try(i + 1);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        Try(1);
        cout << "\n";
    }
}
