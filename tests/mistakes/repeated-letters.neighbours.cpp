#include <bits/stdc++.h>
using namespace std;

string s;
char x[11];
int n, daDung[11];

void Try(int i) {
    if (i == n) {
        for (int j = 0; j < n; j++) cout << x[j];
        cout << ' ';
        return;
    }
    char truoc = 0;
    for (int j = 0; j < n; j++) {
        if (daDung[j] || s[j] == truoc) continue;
        truoc = s[j];
        x[i] = s[j]; daDung[j] = 1;
        Try(i + 1);
        daDung[j] = 0;
    }
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> s; n = s.size();
        sort(s.begin(), s.end());
        Try(0);
        cout << endl;
    }
}
