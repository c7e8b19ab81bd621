// The libc++ that comes with Clang was compiled without optimisation. The linker prefers these copies of its most used
// parts, which are several times as fast.

#include <istream>
#include <locale>
#include <ostream>
#include <sstream>
#include <string>

template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_stringbuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::num_get<char>;
template class std::num_put<char>;
