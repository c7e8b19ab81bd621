//% if strategy == "warnsdorff"
#include <algorithm>
//% endif
#include <cstdio>
//% if givens
#include <cstdlib>
//% endif
#include <vector>

struct Square { int r, c; };
const int n = ${n};
const Square JUMPS[] = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
std::vector<Square> path = {${path-braces}};
bool visited[n + BASE][n + BASE];

std::vector<Square> jumps(int r, int c) {
    std::vector<Square> landings;
    for (Square jump : JUMPS) {
        int a = r + jump.r, b = c + jump.c;
        if (a >= BASE && a < n + BASE && b >= BASE && b < n + BASE) landings.push_back({a, b});
    }
    return landings;
}

//% if strategy == "warnsdorff"
int onward(Square from) {
    int count = 0;
    for (Square to : jumps(from.r, from.c)) count += !visited[to.r][to.c];
    return count;
}

std::vector<Square> fewest_first(std::vector<Square> squares) {
    std::stable_sort(squares.begin(), squares.end(), [](Square p, Square q) { return onward(p) < onward(q); });
    return squares;
}
//% endif

//% if find == "first"
bool tour(int r, int c) {  //@ start
    if (path.size() == n * n) {
        for (Square square : path) std::printf("(%d, %d) ", square.r, square.c);  //@ solution
        std::puts("");
        return true;
    }
//% else
long long count = 0;

void tour(int r, int c) {  //@ start
    if (path.size() == n * n) {
        for (Square square : path) std::printf("(%d, %d) ", square.r, square.c);  //@ solution
        std::puts("");
        count++;
        return;
    }
//% endif
    //% if strategy == "warnsdorff"
    for (Square to : fewest_first(jumps(r, c))) {
    //% else
    for (Square to : jumps(r, c)) {
    //% endif
        int a = to.r, b = to.c;
        if (!visited[a][b]) {  //@ rejected
            visited[a][b] = true, path.push_back(to);  //@ placed
            //% if find == "first"
            if (tour(a, b)) return true;
            //% else
            tour(a, b);
            //% endif
            visited[a][b] = false, path.pop_back();  //@ undone
        }
    }
    //% if find == "first"
    return false;
    //% endif
}

int main() {
    //% if givens
    for (int k = 0; k < int(path.size()); k++) {
        int a = path[k].r, b = path[k].c;
        bool is_jump = k == 0 || std::abs(a - path[k - 1].r) * std::abs(b - path[k - 1].c) == 2;
        if (!is_jump || visited[a][b]) {  // the givens break a rule
            std::puts("No solution");
            return 0;
        }
        visited[a][b] = true;
    }
    //% else
    for (Square square : path) visited[square.r][square.c] = true;
    //% endif
    //% if find == "first"
    if (!tour(path.back().r, path.back().c)) std::puts("No solution");
    //% else
    tour(path.back().r, path.back().c);
    if (count == 0) std::puts("No solution");
    //% endif
}
