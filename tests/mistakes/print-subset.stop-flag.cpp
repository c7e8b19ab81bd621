#include <bits/stdc++.h>
using namespace std;

int n, T, a[20], take[20];
bool done;

void Try(int i, int sum) {
    if (done) return;
    if (sum > T) return;
    if (i > n) {
        if (sum == T) {
            done = true;
            string out;
            for (int j = 1; j <= n; j++) if (take[j]) out += (out.empty() ? "" : " ") + to_string(a[j]);
            cout << "[" << out << "]";
        }
        return;
    }
    for (int j = 0; j <= 1; j++) { take[i] = j; Try(i + 1, sum + j * a[i]); }
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n >> T;
        for (int i = 1; i <= n; i++) cin >> a[i];
        done = false; Try(1, 0);
        puts(done ? "" : "-1");
    }
}
