#include <bits/stdc++.h>
using namespace std;

int n, dem;
int cot[11];
int xuoi[21], nguoc[21];

void Try(int i) {
    for (int j = 1; j <= n; j++) {
        int p = i - j + n;
        int q = i + j - 1;
        if (cot[j] || xuoi[p] || nguoc[q]) continue;
        cot[j] = xuoi[p] = nguoc[q] = 1;
        if (i == n) dem++;
        else Try(i + 1);
        cot[j] = xuoi[p] = nguoc[q] = 0;
    }
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n;
        dem = 0;
        Try(1);
        cout << dem << endl;
    }
}
