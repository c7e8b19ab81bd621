#include <iostream>
using namespace std;

int n, x[21];

bool next_string() {
    int i = n;
    while (i >= 1 && x[i] == 1) x[i--] = 0;
    if (i == 0) return false;  // that was the last one
    x[i] = 1;
    return true;
}

int main() {
    cin >> n;
    do {
        for (int i = 1; i <= n; i++) cout << x[i];
        cout << "\n";
    } while (next_string());
}
