#include <cstdio>
#include <set> «if givens»
#include <vector>

const int n = «n»;
const long long X[] = {«one?0, »«items»};
const std::set<int> GIVEN = {«given-places»};  // «vi?vị trí các số đã chọn bằng tay¦the places picked by hand» «if givens»
std::vector<long long> chosen, best;

bool fits(long long x) {
    return chosen.empty() || chosen.back() «strict?<¦<=» x; «if strict|non-decreasing»
    return chosen.size() < 2 || 2 * chosen.back() «convex?<¦>» chosen.end()[-2] + x; «if concave|convex»
}
«if bound»

bool can_win(int length, int i) {
    return length + (n«zero? - 1» - i) > int(best.size());  // «vi?dù lấy hết các số sau i¦even with every item after i»
}
«end»

void search(int i) { «@start»
    if (i == n«+1») {
        if (chosen.size() > best.size()) {
            best = chosen; «@solution»
        }
        return;
    }
«if givens»
    if (GIVEN.count(i)) {
        if (fits(X[i])) chosen.push_back(X[i]), search(i + 1), chosen.pop_back();
        return;
    }
«end»
    if (fits(X[i])«bound? && can_win(chosen.size() + 1, i)») { «@rejected take»
        chosen.push_back(X[i]); «@placed take»
        search(i + 1);
        chosen.pop_back(); «@undone take»
    }
    if (can_win(chosen.size(), i)) { «if bound»«@rejected skip»
    «bound?    »search(i + 1); «@placed skip»«@undone skip»
    } «if bound»
}

int main() {
    search(«base»);
    for (long long x : best) std::printf("%lld ", x);
    std::puts("");
}
