#include <bits/stdc++.h>
using namespace std;

string s, cur;
bool used[12];
set<string> res;

void Try() {
    if (cur.size() == s.size()) {
        res.insert(cur);
        return;
    }
    for (int j = 0; j < (int)s.size(); j++) {
        if (used[j]) continue;
        if (j > 0 && s[j] == s[j - 1] && !used[j - 1]) continue;
        used[j] = true; cur += s[j];
        Try();
        used[j] = false; cur.pop_back();
    }
}

int main() {
    int t; cin >> t;
    while (t--) {
        cin >> s;
        sort(s.begin(), s.end());
        res.clear();
        Try();
        for (auto x : res) cout << x << " ";
        cout << endl;
    }
}
