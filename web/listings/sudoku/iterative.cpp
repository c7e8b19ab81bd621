//% include "grid.cpp"

//% include "feasible.cpp"

struct Cell { int r, c; };

//% if find == "first"
bool Try() {  //@ start
//% else
long long found = 0;

void Try() {  //@ start
//% endif
    vector<Cell> blanks;
    for (int r = BASE; r < N + BASE; r++)
        for (int c = BASE; c < N + BASE; c++)
            if (grid[r][c] == 0) blanks.push_back({r, c});
    vector<int> stack;  // the digits placed
    for (int d = 1;; d++) {
        if (stack.size() == blanks.size()) {
            show();  //@ solution
            //% if find == "first"
            return true;
            //% else
            found++;
            d = N + 1;
            //% endif
        }
        if (d <= N) {
            int r = blanks[stack.size()].r, c = blanks[stack.size()].c;
            if (feasible(r, c, d)) {  //@ rejected
                grid[r][c] = d;  //@ placed
                stack.push_back(d);
                d = 0;
            }
        } else if (!stack.empty()) {
            d = stack.back();
            stack.pop_back();
            int r = blanks[stack.size()].r, c = blanks[stack.size()].c;
            grid[r][c] = 0;  //@ undone
        } else {
            //% if find == "first"
            return false;
            //% else
            return;
            //% endif
        }
    }
}

//% include "main.cpp"
