#pragma once

/// The only export of UnityPlayer.so. Runs the player until it quits, and returns the exit status.
extern "C" __attribute__((visibility("default"))) int PlayerMain(int argc, char** argv);
