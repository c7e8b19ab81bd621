#include <bits/stdc++.h>
using namespace std;

int n, target;
vector<int> items, chosen;
set<string> answers;

void Try(int from, int sum) {
    if (sum == target) {
        string line;
        for (int item : chosen) line += to_string(item) + " ";
        answers.insert(line);
    }
    for (int i = from; i < n; i++) {
        if (sum + items[i] <= target) {
            chosen.push_back(items[i]);
            Try(i + 1, sum + items[i]);
            chosen.pop_back();
        }
    }
}

int main() {
    cin >> n >> target;
    for (int i = 0; i < n; i++) items.push_back(i * 7 % 13 + 1);
    sort(items.begin(), items.end(), [](int a, int b) { return a > b; });
    Try(0, 0);
    cout << answers.size() << "\n" << *answers.begin() << "\n";
}
