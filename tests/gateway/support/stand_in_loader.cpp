// Takes the loader's place in the tests of `playscope launch`, and shows that it was loaded.

#include <cstdio>

namespace {

[[gnu::constructor]] void announce()
{
    std::fputs("loaded\n", stderr);
}

} // namespace
