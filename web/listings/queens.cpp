#include <cstdio>
#include <cstdlib> «if brute|bitmask»
#include <map> «if givens»

const int n = «n»;
int Q[n«+1»];  // «vi?cột của quân hậu ở mỗi hàng¦the column of each row's queen»
const std::map<int, int> GIVEN = {«given-pairs»}; «if givens»
«if arrays»
bool cols[n«+1»], diags1[2 * n - 1], diags2[2 * n «zero?-¦+» 1];

void mark(int r, int j, bool taken) {
    cols[j] = diags1[r - j + n - 1] = diags2[r + j] = taken;
}

bool safe(int r, int j) {
    return !(cols[j] || diags1[r - j + n - 1] || diags2[r + j]); «if !no-diagonal»
    return !(cols[j] || diags2[r + j]);  // «vi?đã bỏ diags1¦diags1 dropped» «if no-diagonal»«@changed»
}
«end»
«if scan»

bool safe(int r, int j) {
    for (int i = «base»; i «givens?«<=» n¦< r»; i++) {
        if (i >= r && !GIVEN.count(i)) continue; «if givens»
        if (Q[i] == j || Q[i] == j + (r - i) || Q[i] == j - (r - i)) «if !no-diagonal»
        if (Q[i] == j || Q[i] == j + (r - i))  // «vi?đã bỏ j - (r - i)¦j - (r - i) dropped» «if no-diagonal»«@changed»
            return false;
    }
    return true;
}
«end»
«if brute»
int last = n«zero? - 1»;  // «vi?hàng được điền sau cùng¦the row that is filled last»

bool no_clash(int r, int j) {
    Q[r] = j;
    for (int k = «base»; k «<=» n; k++)
        for (int i = «base»; i < k; i++)
            if (Q[i] == Q[k] || std::abs(Q[i] - Q[k]) == k - i) return false;
    return true;
}
«end»
«if bitmask»
using Mask = unsigned long long;  // «vi?bit thấp nhất là cột đầu tiên¦the lowest bit is the first column»
const Mask ALL = (1ULL << n) - 1;
«if givens»

Mask hit_by_given(int r) {
    Mask hit = 0;
    for (auto given : GIVEN)
        for (int j = «base»; j «<=» n; j++)
            if (j == given.second || std::abs(j - given.second) == std::abs(r - given.first))
                hit |= 1ULL << «zero?j¦(j - 1)»;
    return hit;
}
«end»
«end»

«first?bool¦void» place(int r«bitmask?, Mask cols, Mask left, Mask right») { «@start»
    if (r == n«+1») {
        for (int i = «base»; i «<=» n; i++) std::printf("%d ", Q[i]); «@solution»
        std::puts("");
        return«first? true»;
    }
    if (GIVEN.count(r)) return place(r + 1«bitmask?, cols, left >> 1, right << 1»); «if givens»
«if bitmask»
    Mask free = ALL & ~(cols | left | right«givens? | hit_by_given(r)»);
    while (free) {
        Mask bit = free & -free;
        free -= bit;
        int j = __builtin_ctzll(bit)«+1»;
        Q[r] = j; «@placed»
        «first?if (»place(r + 1, cols | bit, (left | bit) >> 1, (right | bit) << 1)«first?)¦;»
            return true; «if first»
        Q[r] = -1; «@undone»
    }
«else»
    for (int j = «base»; j «<=» n; j++) {
        if («brute?r != last || no_clash(r, j)¦safe(r, j)») { «@rejected»
            Q[r] = j; «@placed»
            mark(r, j, true); «if arrays»
            «first?if (place(r + 1)) return true;¦place(r + 1);»
            «arrays?mark(r, j, false);¦Q[r] = -1;» «if !no-undo»«@undone»
            // «arrays?mark(r, j, false);¦Q[r] = -1;»  «vi?đã bị bỏ¦was removed» «if no-undo»«@undone»«@changed»
        }
    }
«end»
    return false; «if first»
}

int main() {
«if givens»
    for (auto given : GIVEN) Q[given.first] = given.second;
    for (auto given : GIVEN) mark(given.first, given.second, true); «if arrays»
    while (GIVEN.count(last)) last--; «if brute»
«end»
    «first?if (!»place(«base»«bitmask?, 0, 0, 0»)«first?) std::puts("«vi?Không có lời giải¦No solution»")»;
}
