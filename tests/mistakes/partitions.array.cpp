#include <bits/stdc++.h>
using namespace std;

int n, x[15];
vector<string> kq;

void luu(int k) {
    string s = "(";
    for (int i = 1; i <= k; i++) s += to_string(x[i]) + (i < k ? " " : ")");
    kq.push_back(s);
}

void Try(int i, int maxVal, int tong) {
    for (int j = maxVal; j >= 1; j--) {
        x[i] = j;
        if (tong + j == n) luu(i);
        else if (tong + j < n) Try(i + 1, j, tong + j);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        kq.clear();
        Try(1, n, 0);
        cout << kq.size() << endl;
        for (string s : kq) cout << s << " ";
        cout << endl;
    }
}
