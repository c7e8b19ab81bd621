#include <bits/stdc++.h>
using namespace std;

string s;
int n, X[10];
bool chuaxet[10];

void inKetQua() {
    for (int i = 1; i <= n; i++) cout << s[X[i] - 1];
    cout << " ";
}

void quayLui(int i) {
    for (int j = 1; j <= n; j++) {
        if (chuaxet[j]) {
            X[i] = j;
            chuaxet[j] = false;
            if (i == n) inKetQua();
            else quayLui(i + 1);
            chuaxet[j] = true;
        }
    }
}

int main() {
    int soTest;
    cin >> soTest;
    while (soTest--) {
        cin >> s;
        n = s.length();
        memset(chuaxet, true, sizeof(chuaxet));
        quayLui(1);
        cout << "\n";
    }
    return 0;
}
