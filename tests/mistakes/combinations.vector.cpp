#include <bits/stdc++.h>
using namespace std;

int n, k;
vector<int> c;

void gen(int last) {
    if ((int)c.size() == k) {
        cout << "[";
        for (int i = 0; i < k; i++) cout << c[i] << (i == k - 1 ? "] " : " ");
        return;
    }
    for (int j = last + 1; j <= n; j++) {
        if (find(c.begin(), c.end(), j) != c.end()) continue;
        c.push_back(j);
        gen(j);
        c.pop_back();
    }
}

int main() {
    int t; cin >> t;
    while (t--) { cin >> n >> k; gen(0); cout << "\n"; }
}
