#include <iostream>
using namespace std;

int n, x[21];
bool used[21];

void show() {
    for (int i = 1; i <= n; i++) cout << x[i] << " ";
    cout << "\n";
}

void Try(int i) {
    for (int v = 1; v <= n; v++) {
        if (used[v]) continue;
        x[i] = v;
        used[v] = true;
        if (i == n) show();  // the base case
        else Try(i + 1);
        used[v] = false;
    }
}

int main() {
    cin >> n;
    Try(1);
}
