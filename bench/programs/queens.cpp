#include <bits/stdc++.h>
using namespace std;

int n, found, x[100], col[100], down[100], up[100];

void Try(int i) {
    for (int j = 1; j <= n; j++) {
        if (!col[j] && !down[i - j + n] && !up[i + j - 1]) {
            x[i] = j;
            col[j] = down[i - j + n] = up[i + j - 1] = 1;
            if (i == n) found++;
            else Try(i + 1);
            col[j] = down[i - j + n] = up[i + j - 1] = 0;
        }
    }
}

int main() {
    cin >> n;
    Try(1);
    cout << found << endl;
}
