#include <bits/stdc++.h>
using namespace std;

int rows, cols, board[6][6];
int dr[] = {-2, -1, 1, 2, 2, 1, -1, -2};
int dc[] = {1, 2, 2, 1, -1, -2, -2, -1};

bool inside(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols;
}

bool Try(int i, int r, int c) {
    if (i > rows * cols) {
        return true;
    }
    for (int d = 0; d < 8; d++) {
        int u = r + dr[d];
        int v = c + dc[d];
        if (inside(u, v) && board[u][v] == 0) {
            board[u][v] = i;
            if (Try(i + 1, u, v)) {
                return true;
            }
            board[u][v] = 0;
        }
    }
    return false;
}

void show() {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            cout << board[r][c] << " ";
        }
        cout << "\n";
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int r, c;
        cin >> rows >> cols >> r >> c;
        memset(board, 0, sizeof board);
        board[r - 1][c - 1] = 1;
        if (Try(2, r - 1, c - 1)) {
            show();
        } else {
            cout << "-1\n";
        }
    }
}
