#include <cstdio>
#include <map>
#include <sstream>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;
const std::vector<std::string> ROWS = {
${grid}
};
std::map<Cell, std::string> grid;
std::map<Cell, bool> used;
std::vector<Cell> path;
//% if givens
const std::vector<Cell> GIVEN = {${path-braces}};
//% endif

// A letter may take several bytes, so spaces part them.
std::map<int, std::string> letters(const std::string& text) {
    std::map<int, std::string> found;
    std::istringstream in(text);
    for (std::string letter; in >> letter;) found.emplace(found.size() + BASE, letter);
    return found;
}
const std::map<int, std::string> WORD = letters(${word});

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

//% if find == "first"
bool trace(int k) {  //@ start
    if (!WORD.count(k)) {
        for (Cell cell : path) std::printf("(%d, %d) ", cell.first, cell.second);  //@ solution
        std::puts("");
        return true;
    }
    for (Cell cell : candidates()) {
        int a = cell.first, b = cell.second;
        if (!used[{a, b}] && grid[{a, b}] == WORD.at(k)) {  //@ rejected
            used[{a, b}] = true, path.push_back(cell);  //@ placed
            if (trace(k + 1)) return true;
            used[{a, b}] = false, path.pop_back();  //@ undone
        }
    }
    return false;
}
//% else
long long count = 0;

void trace(int k) {  //@ start
    if (!WORD.count(k)) {
        for (Cell cell : path) std::printf("(%d, %d) ", cell.first, cell.second);  //@ solution
        std::puts("");
        count++;
        return;
    }
    for (Cell cell : candidates()) {
        int a = cell.first, b = cell.second;
        if (!used[{a, b}] && grid[{a, b}] == WORD.at(k)) {  //@ rejected
            used[{a, b}] = true, path.push_back(cell);  //@ placed
            trace(k + 1);
            used[{a, b}] = false, path.pop_back();  //@ undone
        }
    }
}
//% endif

int main() {
    for (int r = 0; r < int(ROWS.size()); r++)
        for (auto& letter : letters(ROWS[r])) grid[{r + BASE, letter.first}] = letter.second;
    //% if givens
    for (Cell cell : GIVEN) {
        bool is_candidate = false;
        for (Cell candidate : candidates()) is_candidate |= candidate == cell;
        if (!is_candidate || used[cell] || grid[cell] != WORD.at(path.size() + BASE)) {  // the givens break a rule
            std::puts("No solution");
            return 0;
        }
        used[cell] = true, path.push_back(cell);
    }
    //% endif
    //% if find == "first" and givens
    if (!trace(path.size() + BASE)) std::puts("No solution");
    //% elif find == "first"
    if (!trace(BASE)) std::puts("No solution");
    //% elif givens
    trace(path.size() + BASE);
    if (count == 0) std::puts("No solution");
    //% else
    trace(BASE);
    if (count == 0) std::puts("No solution");
    //% endif
}
