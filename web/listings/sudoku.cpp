#include <cstdio>
#include <vector> «if iterative|propagate»

const int N = «n», HIGH = «high», WIDE = «wide»;  // «vi?cỡ bảng và cỡ khối¦the side, and a box's height and width»
«zero?int grid¦const int PUZZLE»[N][N] = {
«rows-braces»
};
int grid[N + 1][N + 1]; «if one»

int box(int r, int c) { return «zero?r¦(r - 1)» / HIGH * HIGH + «zero?c¦(c - 1)» / WIDE; }

void show() {
    for (int r = «base»; r «<=» N; r++, std::puts(""))
        for (int c = «base»; c «<=» N; c++) std::printf("%d ", grid[r][c]);
    std::puts(""); «if all»
}

«if bitmask»
int rows[N«+1»], cols[N«+1»], boxes[N];

void flip(int r, int c, int bit) {
    rows[r] ^= bit;
    cols[c] ^= bit;
    boxes[box(r, c)] ^= bit;
}
«else»
bool feasible(int r, int c, int d) {
    int top = r - «zero?r¦(r - 1)» % HIGH, left = c - «zero?c¦(c - 1)» % WIDE;
    for (int i = 0; i < N; i++)
        if (grid[r][i«+1»] == d || grid[i«+1»][c] == d || grid[top + i / WIDE][left + i % WIDE] == d)
            return false;
    return true;
}
«end»

«if in-order|bitmask»
bool next_blank(int& r, int& c) {
    for (r = «base»; r «<=» N; r++)
        for (c = «base»; c «<=» N; c++)
            if (grid[r][c] == 0) return true;
    return false;
}
«end»
«if mrv»
// «vi?Ô trống có ít số khả dĩ nhất.¦The blank with the fewest feasible digits.»
bool next_blank(int& r, int& c) {
    int fewest = N + 1;
    for (int a = «base»; a «<=» N; a++)
        for (int b = «base»; b «<=» N; b++) {
            if (grid[a][b] != 0) continue;
            int options = 0;
            for (int d = 1; d <= N; d++) options += feasible(a, b, d);
            if (options < fewest) fewest = options, r = a, c = b;
        }
    return fewest <= N;
}
«end»
«if propagate»
struct Move { int r, c, d; };

// «vi?Ô nào nhận số nào, hoặc số nào nằm ở ô nào: câu hỏi có ít khả năng nhất.¦Which digit goes in a cell, or where a digit goes: the question with the fewest options.»
std::vector<Move> tightest_question() {
    std::vector<Move> best;
    int fewest = N + 1;
    for (int kind = 0; kind < 4; kind++)
        for (int u = «base»; u «<=» N; u++)
            for (int v = 0; v < N; v++) {
                std::vector<Move> question;
                int options = 0, answered = 0;
                for (int i = 0; i < N; i++) {
                    int top = «zero?u¦(u - 1)» / HIGH * HIGH«+1», left = «zero?u¦(u - 1)» % HIGH * WIDE«+1»;
                    Move moves[] = {{u, v«+1», i + 1}, {u, i«+1», v + 1}, {i«+1», u, v + 1},
                                    {top + i / WIDE, left + i % WIDE, v + 1}};
                    Move m = moves[kind];  // «vi?ô, hàng, cột, khối¦cell, row, column, box»
                    answered += grid[m.r][m.c] == m.d;
                    if (grid[m.r][m.c] != 0) continue;
                    question.push_back(m);
                    options += feasible(m.r, m.c, m.d);
                }
                if (!answered && options < fewest) fewest = options, best = question;
            }
    return best;
}
«end»
«if iterative»
struct Cell { int r, c; };
«end»

«first?bool¦void» solve() { «@start»
«if iterative»
    std::vector<Cell> blanks;
    for (int r = «base»; r «<=» N; r++)
        for (int c = «base»; c «<=» N; c++)
            if (grid[r][c] == 0) blanks.push_back({r, c});
    std::vector<int> stack;  // «vi?các số đã đặt¦the digits placed»
    for (int d = 1;; d++) {
        if (stack.size() == blanks.size()) {
            show(); «@solution»
            «first?return true;¦d = N + 1;»
        }
        if (d <= N) {
            int r = blanks[stack.size()].r, c = blanks[stack.size()].c;
            if (feasible(r, c, d)) { «@rejected»
                grid[r][c] = d; «@placed»
                stack.push_back(d);
                d = 0;
            }
        } else if (!stack.empty()) {
            d = stack.back();
            stack.pop_back();
            grid[blanks[stack.size()].r][blanks[stack.size()].c] = 0; «@undone»
        } else {
            return«first? false»;
        }
    }
«else»
    «propagate?std::vector<Move> question = tightest_question();¦int r = 0, c = 0;»
    if («propagate?question.empty()¦!next_blank(r, c)») {
        show(); «@solution»
        return«first? true»;
    }
«if bitmask»
    int free = ((1 << N) - 1) & ~(rows[r] | cols[c] | boxes[box(r, c)]);
    while (free) {
        int bit = free & -free, d = __builtin_ctz(bit) + 1;
        free -= bit;
        grid[r][c] = d; «@placed»
        flip(r, c, bit);
        «first?if (solve()) return true;¦solve();»
        flip(r, c, bit);
        grid[r][c] = 0; «@undone»
    }
«else»
    for («propagate?Move move : question¦int d = 1; d <= N; d++») {
        int r = move.r, c = move.c, d = move.d; «if propagate»
        if (feasible(r, c, d)) { «@rejected»
            grid[r][c] = d; «@placed»
            «first?if (solve()) return true;¦solve();» «if !greedy»
            return solve();  // «vi?không bao giờ thử số khác¦never tries another digit» «if greedy»«@changed»
            grid[r][c] = 0; «if !greedy !no-undo !late-undo»«@undone»
            // grid[r][c] = 0;  «vi?đã bị bỏ¦was removed» «if no-undo»«@undone»«@changed»
        }
    }
    grid[r][c] = 0;  // «vi?dời ra sau vòng lặp¦moved after the loop» «if late-undo»«@undone»«@changed»
«end»
    return false; «if first»
«end»
}

int main() {
«if one|bitmask»
    for (int r = «base»; r «<=» N; r++)
        for (int c = «base»; c «<=» N; c++) {
            grid[r][c] = PUZZLE[r - 1][c - 1]; «if one»
            flip(r, c, 1 << grid[r][c] >> 1); «if bitmask»
        }
«end»
    «first?if (!solve()) std::puts("«vi?Không có lời giải¦No solution»");¦solve();»
}
