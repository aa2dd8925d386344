#pragma once

extern "C" {

/// The agent's one entry point. Call it once, before the scripting runtime starts. `backend` is "mono" or "il2cpp",
/// and `library` is the runtime's handle from dlopen. On failure it says why on stderr, and the game goes on.
[[gnu::visibility("default")]] void playscope_agent_start(const char* backend, void* library);
}
