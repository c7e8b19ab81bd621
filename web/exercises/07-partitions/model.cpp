#include <bits/stdc++.h>
using namespace std;

vector<int> parts;
vector<vector<int>> answers;

void show() {
    cout << answers.size() << "\n";
    for (vector<int> answer : answers) {
        cout << "(" << answer[0];
        for (size_t i = 1; i < answer.size(); i++) {
            cout << " " << answer[i];
        }
        cout << ") ";
    }
    cout << "\n";
}

void Try(int rest, int largest) {
    if (rest == 0) {
        answers.push_back(parts);
        return;
    }
    for (int j = min(rest, largest); j >= 1; j--) {
        parts.push_back(j);
        Try(rest - j, j);
        parts.pop_back();
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        answers.clear();
        Try(n, n);
        show();
    }
}
