#include <bits/stdc++.h>
using namespace std;

int n, c[13][13];
int cheapest = 1000;
int best = INT_MAX;
bool visited[13];

void Try(int i, int city, int cost) {
    if (i == n) {
        best = min(best, cost + c[city][0]);
        return;
    }
    for (int j = 1; j < n; j++) {
        if (!visited[j]) {
            int spent = cost + c[city][j];
            if (spent + (n - i) * cheapest < best) {
                visited[j] = true;
                Try(i + 1, j, spent);
                visited[j] = false;
            }
        }
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> c[i][j];
            if (i != j) {
                cheapest = min(cheapest, c[i][j]);
            }
        }
    }
    Try(1, 0, 0);
    cout << best << "\n";
}
