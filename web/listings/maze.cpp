#include <cstdio>
#include <vector>

struct Cell { int r, c; };
const int n = «n»;
const char* ROWS[] = {
«grid»
};
std::vector<Cell> path = {«path-braces»};
bool visited[n«+1»][n«+1»];

bool is_open(int r, int c) {
    return r >= «base» && r «<=» n && c >= «base» && c «<=» n && ROWS[r«-1»][c«-1»] == '.';
}

bool walk(int r, int c) { «@start»
    if (r == n«zero? - 1» && c == n«zero? - 1») {
        for (Cell cell : path) std::printf("(%d, %d) ", cell.r, cell.c); «@solution»
        std::puts("");
        return true;
    }
    for (Cell to : {Cell{r - 1, c}, Cell{r, c + 1}, Cell{r + 1, c}, Cell{r, c - 1}}) {
        int a = to.r, b = to.c;
        if (is_open(a, b) && !visited[a][b]) { «@rejected»
            visited[a][b] = true;
            path.push_back(to); «@placed»
            if (walk(a, b)) return true;
            path.pop_back();  // «vi?ô vẫn giữ dấu đã đi qua¦the cell stays visited» «@undone»
        }
    }
    return false;
}

int main() {
    for (Cell cell : path) visited[cell.r][cell.c] = true;
    if (!walk(path.back().r, path.back().c)) std::puts("«vi?Không có lời giải¦No solution»");
}
