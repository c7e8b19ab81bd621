#include <cstdio>
#include <set> «if givens»

const int n = «n»;
const long long X[] = {«one?0, »«items»};
const std::set<int> GIVEN = {«given-places»};  // «vi?vị trí các số đã chọn bằng tay¦the places picked by hand» «if givens»
bool chosen[n«+1»];

«if pruned»
bool cut(int i, long long T) {
    long long rest = 0;
    for (int k = «base»; k «<=» i; k++) rest += «givens?GIVEN.count(k) ? 0 : »X[k];
    return T < 0 || rest < T;
}
«else»
bool cut(int, long long T) {
    return T < 0;«negative-items?  // «vi?sai khi có số âm¦wrong once an item is negative»«@changed»» «if !flipped-cut»
    return T > 0;  // «vi?đúng ra là T < 0¦should be T < 0» «if flipped-cut»«@changed»
}
«end»

// «vi?Ghép T từ i số đầu tiên.¦Makes T from the first i numbers.»
«first?bool¦void» solve(int i, long long T) { «@start»
    if (T == 0«all? && i == 0») {«all?  // «vi?đi hết dãy mới tính, vì còn có thể thêm số 0¦counts only once no items remain: a zero may still join»»
        for (int k = «base»; k «<=» n; k++) if (chosen[k]) std::printf("%lld ", X[k]); «@solution»
        std::puts("");
        return«first? true»;
    }
    if (i == 0) return«first? false»;
    if (GIVEN.count(i«zero? - 1»)) return solve(i - 1, T); «if givens»
    long long x = X[i«zero? - 1»];
    if (!cut(i - 1, T - x)) { «@rejected take»
        chosen[i«zero? - 1»] = true; «@placed take»
        «first?if (solve(i - 1, T - x)) return true;¦solve(i - 1, T - x);»
        chosen[i«zero? - 1»] = false; «@undone take»
    }
    if (!cut(i - 1, T)) { «@rejected skip»
        «first?if (solve(i - 1, T)) return true;¦solve(i - 1, T);» «@placed skip»
    }
    return«first? false»; «@undone skip»
}

int main() {
    long long T = «target»;
    for (int k : GIVEN) chosen[k] = true, T -= X[k]; «if givens»
    if («plain?cut(n, T) || »!solve(n, T)) std::puts("«vi?Không có lời giải¦No solution»"); «if first»
    «plain?if (!cut(n, T)) »solve(n, T); «if all»
}
