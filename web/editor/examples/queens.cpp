#include <bits/stdc++.h>
using namespace std;

int n, x[20];
bool col[20], down[40], up[40];

void show() {
    for (int i = 1; i <= n; i++) cout << x[i] << " ";
    cout << "\n";
}

void Try(int i) {
    for (int j = 1; j <= n; j++) {
        if (!col[j] && !down[i - j + n] && !up[i + j]) {
            x[i] = j;
            col[j] = down[i - j + n] = up[i + j] = true;
            if (i == n) show();
            else Try(i + 1);
            col[j] = down[i - j + n] = up[i + j] = false;
            x[i] = 0;
        }
    }
}

int main() {
    cin >> n;
    Try(1);
}
