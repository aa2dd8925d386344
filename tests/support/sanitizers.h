#pragma once

// docs/checks.md lists each check that is left out because of these.

namespace playscope::test {

#ifdef __clang__
inline constexpr bool kHasAddressSanitizer = __has_feature(address_sanitizer);
inline constexpr bool kHasThreadSanitizer = __has_feature(thread_sanitizer);
#else
inline constexpr bool kHasAddressSanitizer = false;
inline constexpr bool kHasThreadSanitizer = false;
#endif

inline constexpr bool kIsSanitized = kHasAddressSanitizer || kHasThreadSanitizer;

} // namespace playscope::test
