//% include "grid.cpp"

//% include "feasible.cpp"

struct Move { int r, c, d; };

// Which digit goes in a cell, or where a digit goes: the question with the fewest options.
vector<Move> tightest_question() {
    vector<Move> best;
    int fewest = N + 1;
    for (int kind = 0; kind < 4; kind++)
        for (int u = BASE; u < N + BASE; u++)
            for (int v = 0; v < N; v++) {
                vector<Move> question;
                int options = 0, answered = 0;
                for (int i = 0; i < N; i++) {
                    int top = (u - BASE) / HIGH * HIGH + BASE, left = (u - BASE) % HIGH * WIDE + BASE;
                    Move moves[] = {{u, v + BASE, i + 1}, {u, i + BASE, v + 1}, {i + BASE, u, v + 1},
                                    {top + i / WIDE, left + i % WIDE, v + 1}};
                    Move m = moves[kind];  // cell, row, column, box
                    answered += grid[m.r][m.c] == m.d;
                    if (grid[m.r][m.c] != 0) continue;
                    question.push_back(m);
                    options += feasible(m.r, m.c, m.d);
                }
                if (!answered && options < fewest) fewest = options, best = question;
            }
    return best;
}

//% if find == "first"
bool Try() {  //@ start
    vector<Move> question = tightest_question();
    if (question.empty()) {
        show();  //@ solution
        return true;
    }
    for (Move move : question) {
        int r = move.r, c = move.c, d = move.d;
        if (feasible(r, c, d)) {  //@ rejected
            grid[r][c] = d;  //@ placed
            if (Try()) return true;
            grid[r][c] = 0;  //@ undone
        }
    }
    return false;
}
//% else
long long found = 0;

void Try() {  //@ start
    vector<Move> question = tightest_question();
    if (question.empty()) {
        show();  //@ solution
        found++;
        return;
    }
    for (Move move : question) {
        int r = move.r, c = move.c, d = move.d;
        if (feasible(r, c, d)) {  //@ rejected
            grid[r][c] = d;  //@ placed
            Try();
            grid[r][c] = 0;  //@ undone
        }
    }
}
//% endif

//% include "main.cpp"
