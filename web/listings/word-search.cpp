#include <cstdio>
#include <map>
#include <sstream>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;
const std::vector<std::string> ROWS = {
«grid»
};
std::map<Cell, std::string> grid;
std::map<Cell, bool> used;
std::vector<Cell> path = {«path-braces»};

// «vi?Một chữ có thể dài vài byte, nên các chữ được ngăn bằng dấu cách.¦A letter may take several bytes, so spaces part them.»
std::map<int, std::string> letters(const std::string& text) {
    std::map<int, std::string> found;
    std::istringstream in(text);
    for (std::string letter; in >> letter;) found.emplace(found.size()«+1», letter);
    return found;
}
const std::map<int, std::string> WORD = letters(«word»);

std::vector<Cell> candidates() {
    std::vector<Cell> cells;
    if (path.empty()) {
        for (auto& entry : grid) cells.push_back(entry.first);
        return cells;
    }
    int r = path.back().first, c = path.back().second;
    for (Cell cell : {Cell{r - 1, c}, Cell{r, c + 1}, Cell{r + 1, c}, Cell{r, c - 1}})
        if (grid.count(cell)) cells.push_back(cell);
    return cells;
}

«first?bool¦void» trace(int k) { «@start»
    if (!WORD.count(k)) {
        for (Cell cell : path) std::printf("(%d, %d) ", cell.first, cell.second); «@solution»
        std::puts("");
        return«first? true»;
    }
    for (Cell cell : candidates()) {
        int a = cell.first, b = cell.second;
        if (!used[{a, b}] && grid[{a, b}] == WORD.at(k)) { «@rejected»
            used[{a, b}] = true, path.push_back(cell); «@placed»
            «first?if (trace(k + 1)) return true;¦trace(k + 1);»
            used[{a, b}] = false, path.pop_back(); «@undone»
        }
    }
    return false; «if first»
}

int main() {
    for (int r = 0; r < int(ROWS.size()); r++)
        for (auto& letter : letters(ROWS[r])) grid[{r«+1», letter.first}] = letter.second;
    for (Cell cell : path) used[cell] = true; «if givens»
    «first?if (!»trace(«givens?path.size()«+1»¦«base»»)«first?) std::puts("«vi?Không có lời giải¦No solution»")»;
}
