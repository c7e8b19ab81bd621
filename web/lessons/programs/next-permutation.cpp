#include <algorithm>
#include <iostream>
using namespace std;

int n, x[21];

bool next_order() {
    int i = n - 1;
    while (i >= 1 && x[i] > x[i + 1]) i--;
    if (i == 0) return false;  // that was the last one
    int k = n;
    while (x[k] < x[i]) k--;
    swap(x[i], x[k]);
    reverse(x + i + 1, x + n + 1);
    return true;
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> x[i];
    if (next_order())
        for (int i = 1; i <= n; i++) cout << x[i] << " ";
    cout << "\n";
}
