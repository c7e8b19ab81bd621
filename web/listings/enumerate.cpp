#include <cstdio>

const int n = «n»«combinations?, k = «k»»;
int x[n«+1»]«givens? = {«one?0, »«prefix»}»;
bool used[n + 1]; «if permutations»

«first?bool¦void» fill(int i) { «@start»
    if (i == «combinations?k¦n»«+1») {
        for (int p = «base»; p < i; p++) std::printf("%d ", x[p]); «@solution»
        std::puts("");
        return«first? true»;
    }
    for (int v = 0; v <= 1; v++) { «if binary»
    for (int v = 1; v <= n; v++) { «if permutations»
    for (int v = i > «base» ? x[i - 1] + 1 : 1; v <= n - k + i«zero? + 1»; v++) { «if combinations»
        if (used[v]) continue; «if permutations»«@rejected»
        x[i] = v«permutations?, used[v] = true»; «@placed»
        «first?if (fill(i + 1)) return true;¦fill(i + 1);»
        used[v] = false; «if permutations»«@undone»
        // «vi?x[i] sẽ bị ghi đè, nên không cần xóa¦x[i] will be overwritten, so it needs no reset» «if !permutations»«@undone»
    }
    return false; «if first»
}

int main() {
    for (int p = «base»; p < «start»; p++) used[x[p]] = true; «if permutations givens»
    fill(«start»);
}
