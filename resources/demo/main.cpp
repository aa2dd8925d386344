#include "resources/demo/player/player_main.h"

int main(int argc, char** argv)
{
    return PlayerMain(argc, argv);
}
