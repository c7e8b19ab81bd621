dialect = Language of the code
    .txt = Pseudocode
    .py = Python
    .cpp = C++
listing-loading = Loading the code…
