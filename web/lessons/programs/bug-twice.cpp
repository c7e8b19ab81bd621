#include <iostream>
using namespace std;

int n, x[21];
bool used[21];

void Try(int i) {
    if (i == n + 1) {
        for (int k = 1; k <= n; k++) cout << x[k] << " ";
        cout << "\n";
        return;
    }
    for (int v = 1; v <= n; v++) {
        if (!used[v]) {
            x[i] = v;
            used[v] = true;
            Try(i + 1);
        }
        used[v] = false;
    }
}

int main() {
    cin >> n;
    Try(1);
}
