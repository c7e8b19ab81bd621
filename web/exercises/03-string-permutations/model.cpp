#include <bits/stdc++.h>
using namespace std;

int n;
string s;
char x[7];
bool used[7];

void show() {
    cout << string(x, n) << " ";
}

void Try(int i) {
    if (i == n) {
        show();
        return;
    }
    for (int j = 0; j < n; j++) {
        if (!used[j]) {
            x[i] = s[j];
            used[j] = true;
            Try(i + 1);
            used[j] = false;
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> s;
        n = s.size();
        Try(0);
        cout << "\n";
    }
}
