#include <bits/stdc++.h>
using namespace std;

int n, a[20];
vector<int> chosen;
bool found;

void show() {
    found = true;
    cout << "[" << chosen[0];
    for (size_t i = 1; i < chosen.size(); i++) {
        cout << " " << chosen[i];
    }
    cout << "]";
}

void Try(int start, int rest) {
    if (rest == 0) {
        show();
        return;
    }
    for (int j = start; j < n; j++) {
        if (a[j] <= rest) {
            chosen.push_back(a[j]);
            Try(j, rest - a[j]);
            chosen.pop_back();
        }
    }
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
        found = false;
        Try(0, target);
        cout << (found ? "\n" : "-1\n");
    }
}
