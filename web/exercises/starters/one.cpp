#include <bits/stdc++.h>
using namespace std;

int n;

void Try(int i) {

}

int main() {
    cin >> n;

}
