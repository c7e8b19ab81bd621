#include <bits/stdc++.h>
using namespace std;

int n, a[12][12], vs[12][12];
int dx[] = {1, 0, 0, -1}, dy[] = {0, -1, 1, 0};
string huong = "DLRU", s;
bool co;

void Try(int i, int j) {
    if (i == n && j == n) {
        cout << s << " ";
        co = true;
        return;
    }
    for (int k = 0; k < 4; k++) {
        int x = i + dx[k], y = j + dy[k];
        if (x >= 1 && x <= n && y >= 1 && y <= n && a[x][y] && !vs[x][y]) {
            vs[x][y] = 1;
            s.push_back(huong[k]);
            Try(x, y);
            s.pop_back();
            vs[x][y] = 0;
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                cin >> a[i][j];
        co = false;
        vs[1][1] = 1;
        if (a[1][1] == 1) Try(1, 1);
        if (!co) cout << -1;
        cout << endl;
    }
}
