#include <iostream>
using namespace std;

int n, x[21];

void Try(int i) {
    if (i == n) {
        for (int k = 1; k <= n; k++) cout << x[k];
        cout << "\n";
        return;
    }
    for (int v = 0; v <= 1; v++) {
        x[i] = v;
        Try(i + 1);
    }
}

int main() {
    cin >> n;
    Try(1);
}
