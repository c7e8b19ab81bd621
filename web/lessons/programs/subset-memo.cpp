#include <iostream>
using namespace std;

int n, target, X[41], worked = 0;
bool failed[41][1001];  // for targets up to 1000

bool Try(int i, int T) {
    if (T == 0) return true;
    if (T < 0 || failed[i][T]) return false;  // look it up
    worked++;
    if (i > 0 && (Try(i - 1, T - X[i]) || Try(i - 1, T)))
        return true;
    failed[i][T] = true;  // write it down
    return false;
}

int main() {
    cin >> n >> target;
    for (int i = 1; i <= n; i++) cin >> X[i];
    cout << (Try(n, target) ? "YES" : "NO") << "\n";
    cout << worked << "\n";
}
