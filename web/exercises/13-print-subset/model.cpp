#include <bits/stdc++.h>
using namespace std;

int n, a[15];
vector<int> chosen;

void show() {
    cout << "[";
    for (size_t i = 0; i < chosen.size(); i++) {
        cout << (i > 0 ? " " : "") << chosen[i];
    }
    cout << "]\n";
}

bool Try(int i, int rest) {
    if (rest == 0) {
        return true;
    }
    if (rest < 0 || i == n) {
        return false;
    }
    chosen.push_back(a[i]);
    if (Try(i + 1, rest - a[i])) {
        return true;
    }
    chosen.pop_back();
    return Try(i + 1, rest);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int target;
        cin >> n >> target;
        for (int i = 0; i < n; i++) {
            cin >> a[i];
        }
        chosen.clear();
        if (Try(0, target)) {
            show();
        } else {
            cout << "-1\n";
        }
    }
}
