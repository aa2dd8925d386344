#pragma once

namespace playscope::loader {

/// Makes one loaded module call `replacement` wherever it calls the imported function `symbol`. `fileName` is a
/// library's name without its folder, or empty for the executable. Returns false if there is no such module.
///
/// `chained` receives what the import pointed to if that was already bound, by the dynamic linker or by another
/// loader's hook, and is otherwise left alone.
bool redirectImport(const char* fileName, const char* symbol, void* replacement, void** chained);

} // namespace playscope::loader
