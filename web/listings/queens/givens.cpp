//% if givens
    if (givens_clash()) {
        std::puts("No solution");
        return 0;
    }
    for (auto given : GIVEN) Q[given.first] = given.second;
    //% if strategy == "arrays"
    for (auto given : GIVEN) mark(given.first, given.second, true);
    //% elif strategy == "brute"
    while (GIVEN.count(last)) last--;
    //% endif
//% endif
