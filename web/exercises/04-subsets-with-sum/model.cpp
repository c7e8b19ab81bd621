#include <bits/stdc++.h>
using namespace std;

int n, k, a[10];
vector<int> chosen;
bool found;

void show() {
    found = true;
    cout << "[" << chosen[0];
    for (size_t i = 1; i < chosen.size(); i++) {
        cout << " " << chosen[i];
    }
    cout << "] ";
}

void Try(int start, int sum) {
    if (sum == k) {
        show();
        return;
    }
    for (int j = start; j < n; j++) {
        if (sum + a[j] <= k) {
            chosen.push_back(a[j]);
            Try(j + 1, sum + a[j]);
            chosen.pop_back();
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        for (int i = 0; i < n; i++) {
            cin >> a[i];
        }
        sort(a, a + n);
        found = false;
        Try(0, 0);
        cout << (found ? "\n" : "-1\n");
    }
}
