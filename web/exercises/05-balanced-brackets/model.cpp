#include <bits/stdc++.h>
using namespace std;

int n;

void show(string s) {
    cout << s << " ";
}

void Try(string s, int opened, int closed) {
    if (closed == n) {
        show(s);
        return;
    }
    if (opened < n) {
        Try(s + "(", opened + 1, closed);
    }
    if (closed < opened) {
        Try(s + ")", opened, closed + 1);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        Try("", 0, 0);
        cout << "\n";
    }
}
