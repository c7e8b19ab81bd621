#include <algorithm> «if warnsdorff»
#include <cstdio>
#include <vector>

struct Square { int r, c; };
const int n = «n»;
const Square JUMPS[] = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
std::vector<Square> path = {«path-braces»};
bool visited[n«+1»][n«+1»];

std::vector<Square> jumps(int r, int c) {
    std::vector<Square> landings;
    for (Square jump : JUMPS) {
        int a = r + jump.r, b = c + jump.c;
        if (a >= «base» && a «<=» n && b >= «base» && b «<=» n) landings.push_back({a, b});
    }
    return landings;
}
«if warnsdorff»

int onward(Square from) {
    int count = 0;
    for (Square to : jumps(from.r, from.c)) count += !visited[to.r][to.c];
    return count;
}

std::vector<Square> fewest_first(std::vector<Square> squares) {
    std::stable_sort(squares.begin(), squares.end(), [](Square p, Square q) { return onward(p) < onward(q); });
    return squares;
}
«end»

«first?bool¦void» tour(int r, int c) { «@start»
    if (path.size() == n * n) {
        for (Square square : path) std::printf("(%d, %d) ", square.r, square.c); «@solution»
        std::puts("");
        return«first? true»;
    }
    for (Square to : «warnsdorff?fewest_first(jumps(r, c))¦jumps(r, c)») {
        int a = to.r, b = to.c;
        if (!visited[a][b]) { «@rejected»
            visited[a][b] = true, path.push_back(to); «@placed»
            «first?if (tour(a, b)) return true;¦tour(a, b);»
            visited[a][b] = false, path.pop_back(); «@undone»
        }
    }
    return false; «if first»
}

int main() {
    for (Square square : path) visited[square.r][square.c] = true;
    «first?if (!»tour(path.back().r, path.back().c)«first?) std::puts("«vi?Không có lời giải¦No solution»")»;
}
