// Stands in for the system's `mono`, which cannot load a sanitized agent as it has no sanitizer's runtime.

extern "C" int mono_main(int argc, char** argv);

int main(int argc, char** argv)
{
    return mono_main(argc, argv);
}
