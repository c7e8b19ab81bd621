#include <bits/stdc++.h>
using namespace std;

int n, x[10];

void show() {
    for (int i = 0; i < n; i++) {
        cout << x[i];
    }
    cout << " ";
}

void Try(int i) {
    if (i == n) {
        show();
        return;
    }
    for (int j = 0; j <= 1; j++) {
        x[i] = j;
        Try(i + 1);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        Try(0);
        cout << "\n";
    }
}
