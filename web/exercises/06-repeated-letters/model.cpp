#include <bits/stdc++.h>
using namespace std;

int n, stock[128];
string word;
set<char> letters;
char x[10];

void show() {
    cout << string(x, n) << " ";
}

void Try(int i) {
    if (i == n) {
        show();
        return;
    }
    for (char c : letters) {
        if (stock[c] > 0) {
            x[i] = c;
            stock[c]--;
            Try(i + 1);
            stock[c]++;
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> word;
        n = word.size();
        letters = set<char>(word.begin(), word.end());
        for (char c : letters) {
            stock[c] = count(word.begin(), word.end(), c);
        }
        Try(0);
        cout << "\n";
    }
}
