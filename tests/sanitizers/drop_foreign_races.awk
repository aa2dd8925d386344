# Prints a file of reports without the races in which a library that is not instrumented, or compiled C#, made an access
# through the C or C++ library.
#
# Mono, Qt, GLib and Pango order their threads with atomics, futexes and signals that ThreadSanitizer does not see. No
# suppression fits: `race:` would hide our code too, which they call, and under `called_from_lib:` the collector's signal
# never reaches a thread that waits.

BEGIN { RS = "==================\n" }

/^WARNING: ThreadSanitizer: data race/ &&
    / of size [0-9]+ at [^\n]*\n +#0 [^\n]* <null> [^\n]*\n +#1 [^\n]*\((lib(mono|Qt6|glib|dbus|fontconfig|pango)|0x)/ { next }

{ sub(/^ThreadSanitizer: reported [0-9]+ warnings\n/, "") }
/[^\n]/ { printf "%s", $0 }
