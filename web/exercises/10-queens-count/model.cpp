#include <bits/stdc++.h>
using namespace std;

int n;
bool col[10], down[20], up[20];

int Try(int i) {
    if (i == n) {
        return 1;
    }
    int total = 0;
    for (int j = 0; j < n; j++) {
        if (!col[j] && !down[i - j + n] && !up[i + j]) {
            col[j] = down[i - j + n] = up[i + j] = true;
            total += Try(i + 1);
            col[j] = down[i - j + n] = up[i + j] = false;
        }
    }
    return total;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        cout << Try(0) << "\n";
    }
}
