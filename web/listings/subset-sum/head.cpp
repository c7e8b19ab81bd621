//% if strategy == "lexicographic"
#include <algorithm>
//% endif
#include <iostream>
//% if givens
#include <set>
//% endif
using namespace std;

const int MAX = 40;
int n = ${n};
long long target = ${target};
//% if base == 0
long long X[MAX] = {${items}};
//% else
long long X[MAX + 1] = {0, ${items}};
//% endif
//% if givens
const set<int> GIVEN = {${given-places}};  // the places picked by hand
//% endif
bool chosen[MAX + BASE];
//% if find == "all"
long long found = 0;
//% endif
