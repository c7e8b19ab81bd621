#include <bits/stdc++.h>
using namespace std;

int n, a[15];
vector<int> chosen, best;

bool fits(int x) {
    int m = chosen.size();
    return m < 2 || 2 * chosen[m - 1] > chosen[m - 2] + x;
}

void Try(int i) {
    if (chosen.size() + (n - i) <= best.size()) {
        return;
    }
    if (i == n) {
        best = chosen;
        return;
    }
    if (fits(a[i])) {
        chosen.push_back(a[i]);
        Try(i + 1);
        chosen.pop_back();
    }
    Try(i + 1);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        for (int i = 0; i < n; i++) {
            cin >> a[i];
        }
        best.clear();
        Try(0);
        cout << "[";
        for (size_t i = 0; i < best.size(); i++) {
            cout << (i > 0 ? " " : "") << best[i];
        }
        cout << "]\n";
    }
}
