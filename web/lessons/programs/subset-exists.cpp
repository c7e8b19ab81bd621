#include <iostream>
using namespace std;

int n, target, X[41];

bool Try(int i, int T) {
    if (T == 0) return true;
    if (T < 0 || i == 0) return false;
    return Try(i - 1, T - X[i]) || Try(i - 1, T);
}

int main() {
    cin >> n >> target;
    for (int i = 1; i <= n; i++) cin >> X[i];
    cout << (Try(n, target) ? "YES" : "NO") << "\n";
}
