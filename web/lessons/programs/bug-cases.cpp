#include <iostream>
using namespace std;

int n, found = 0;
bool col[21], down[41], up[41];

void Try(int r) {
    for (int j = 1; j <= n; j++) {
        if (col[j] || down[r - j + n] || up[r + j]) continue;
        col[j] = down[r - j + n] = up[r + j] = true;
        if (r == n) found++;
        else Try(r + 1);
        col[j] = down[r - j + n] = up[r + j] = false;
    }
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        Try(1);
        cout << found << "\n";
    }
}
