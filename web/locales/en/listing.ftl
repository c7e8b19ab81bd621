dialect = Language of the code
    .txt = Pseudocode
    .py = Python
    .cpp = C++
listing-loading = Loading the code…
listing-not-loaded = The code could not be loaded. The page keeps trying; check the connection, or reload.
