#include <iostream>
#include <string>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n;
string maze[20];
bool visited[20][20];

void Try(int r, int c, string path) {
    if (r < 0 || r >= n || c < 0 || c >= n) return;
    if (maze[r][c] == '#' || visited[r][c]) return;
    visited[r][c] = true;  // the mark is never erased
    if (r == n - 1 && c == n - 1) {
        cout << path << "\n";
        return;
    }
    for (int k = 0; k < 4; k++)
        Try(r + DR[k], c + DC[k], path + "URDL"[k]);
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) cin >> maze[r];
    Try(0, 0, "");
}
