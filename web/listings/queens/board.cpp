#include <cstdio>
//% if givens or strategy == "brute"
#include <cstdlib>
//% endif
//% if givens
#include <map>
//% endif

const int n = ${n};
int Q[n + BASE];  // the column of each row's queen
//% if givens
const std::multimap<int, int> GIVEN = {${given-pairs}};

bool givens_clash() {
    for (auto a : GIVEN)
        for (auto b : GIVEN) {
            int down = std::abs(a.first - b.first), across = std::abs(a.second - b.second);
            if (a != b && (down == 0 || across == 0 || down == across)) return true;
        }
    return false;
}

//% endif
